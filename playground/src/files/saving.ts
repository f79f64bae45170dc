// Files for the user to keep.
import type { Scene } from "../scene/scene";
import { apart } from "../search/thread";
import { fileNameOf } from "./map_file";

/** A PNG has twice the SVG's size, as far as that fits in so many pixels a side. */
const longestPngSide = 4096;

function save(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => {
    URL.revokeObjectURL(href);
  }, 60_000);
}

async function svgOf(scene: Scene): Promise<Blob> {
  return new Blob([await apart((engine) => engine.pictureOf(scene))], { type: "image/svg+xml" });
}

async function pngOf(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const scale = Math.min(2, longestPngSide / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

export async function saveSvg(scene: Scene): Promise<void> {
  save(`${scene.title}.svg`, await svgOf(scene));
}

export async function savePng(scene: Scene): Promise<void> {
  save(`${scene.title}.png`, await pngOf(await svgOf(scene)));
}

export async function saveMap(scene: Scene): Promise<void> {
  const text = await apart((engine) => engine.fileTextOf(scene));
  save(fileNameOf(scene), new Blob([text], { type: "text/plain" }));
}
