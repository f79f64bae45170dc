import { plain, type Row, shapeOf, summaryOf, type Terrain, wall } from "../../scene/terrain";
import type { Shade } from "../../search/outcome";
import { brushCosts } from "../../state/settings";
import { costLevels, looks, type Palette, wallLook } from "./palette";

/** The costs at the two ends of the scale of colours. Painting leaves them as they are. */
export function costRange(terrain: Terrain): [least: number, most: number] {
  const { least, most } = summaryOf(terrain);
  return [least, least < plain && most === plain ? plain : Math.max(most, brushCosts.max)];
}

/** The ground with one pixel for each cell. It draws again only the rows that have changed. */
export class Bitmap {
  readonly canvas = new OffscreenCanvas(1, 1);
  pixels = new Uint32Array(1);
  private image = new ImageData(1, 1);
  private rows: Terrain = [];
  private shade: Shade | undefined;
  private palette: Palette | undefined;
  private range = "";

  update(terrain: Terrain, shade: Shade | undefined, palette: Palette): void {
    const [height, width] = shapeOf(terrain);
    const range = costRange(terrain);
    if (width !== this.image.width || height !== this.image.height) this.resize(width, height);
    const isAllNew =
      shade !== this.shade || palette !== this.palette || range.join() !== this.range;
    const before = isAllNew ? [] : this.rows;
    [this.rows, this.shade, this.palette, this.range] = [terrain, shade, palette, range.join()];

    let [first, last] = [height, -1];
    terrain.forEach((costs, row) => {
      if (costs === before[row]) return;
      [first, last] = [Math.min(first, row), row];
      this.drawRow(costs, row * width, palette.pixels, range);
    });
    if (last >= first)
      this.canvas
        .getContext("2d")
        ?.putImageData(this.image, 0, 0, 0, first, width, last - first + 1);
  }

  private resize(width: number, height: number): void {
    [this.canvas.width, this.canvas.height] = [width, height];
    this.image = new ImageData(width, height);
    this.pixels = new Uint32Array(this.image.data.buffer);
    this.rows = [];
  }

  private drawRow(
    costs: Row,
    offset: number,
    colours: Uint32Array,
    [least, most]: [number, number],
  ): void {
    const { pixels, shade } = this;
    const perLevel = Math.log1p(most - least) / (costLevels - 1);
    let [cost, look] = [wall, wallLook];
    for (let col = 0; col < costs.length; ++col) {
      if (costs[col] !== cost) {
        cost = costs[col] ?? wall;
        look = cost === wall ? wallLook : Math.round(Math.log1p(cost - least) / perLevel);
      }
      pixels[offset + col] = colours[(shade?.[offset + col] ?? 0) * looks + look] ?? 0;
    }
  }
}
