// Images as maps of walls, by the command's rule.
import { checkShape, plain, type Terrain, terrainOf, wall } from "../scene/terrain";
import type { ReadingOptions } from "./reading_options";

export async function readImage(
  file: File,
  { threshold = 0.5, invert = false }: ReadingOptions,
): Promise<Terrain> {
  const image = await createImageBitmap(file, { colorSpaceConversion: "none" }).catch(() => {
    throw new Error("it is damaged, or is no image that this browser reads; PNG always works");
  });
  const { width, height } = image;
  checkShape([height, width]);
  const context = new OffscreenCanvas(width, height).getContext("2d");
  if (!context) throw new Error("this browser cannot read images in a worker");
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  return terrainOf([height, width], (row, col) => {
    const red = 4 * (row * width + col);
    const grey = ((data[red] ?? 0) + (data[red + 1] ?? 0) + (data[red + 2] ?? 0)) / (3 * 255);
    return grey < threshold === invert ? plain : wall;
  });
}
