import type { Cell, Shape } from "gridroute";

import { clamp } from "../helpers";
import type { Box } from "../scene/zones";

/** In CSS pixels, from the top left of the stage. */
export interface Point {
  x: number;
  y: number;
}

export interface Camera {
  /** The row and the column that are in the middle of the stage. */
  centre: Cell;
  /** The width of a cell, in pixels. */
  scale: number;
}

export interface Layout {
  shape: Shape;
  isHex: boolean;
  width: number;
  height: number;
}

const largestScale = 96;
const largestFittedScale = 56;

export function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function squash({ isHex }: Layout): number {
  return isHex ? Math.sqrt(3) / 2 : 1;
}

function fitted(layout: Layout): Camera {
  const { shape, width, height } = layout;
  const [rows, cols] = shape;
  const margin = clamp(Math.min(width, height) / 16, 16, 48);
  const scale = Math.min(
    (width - margin) / (cols + 0.5),
    (height - margin) / (rows * squash(layout)),
  );
  return {
    centre: [(rows - 1) / 2, (cols - 1) / 2],
    scale: clamp(scale, 1e-9, largestFittedScale),
  };
}

/** Where the cells lie on the stage. Odd rows of hexagons are half a cell to the right of even ones. */
export class Projection {
  readonly camera: Camera;
  readonly scale: number;
  readonly rowHeight: number;

  /** Without a camera, the whole map is in view. */
  constructor(
    readonly layout: Layout,
    camera?: Camera,
  ) {
    this.camera = camera ?? fitted(layout);
    this.scale = this.camera.scale;
    this.rowHeight = this.scale * squash(layout);
  }

  /** For a place between cells too. It takes no notice of how the rows of hexagons are shifted. */
  pointOf([row, col]: Cell): Point {
    const { centre } = this.camera;
    return {
      x: this.layout.width / 2 + (col - centre[1]) * this.scale,
      y: this.layout.height / 2 + (row - centre[0]) * this.rowHeight,
    };
  }

  placeAt({ x, y }: Point): Cell {
    const { centre } = this.camera;
    return [
      centre[0] + (y - this.layout.height / 2) / this.rowHeight,
      centre[1] + (x - this.layout.width / 2) / this.scale,
    ];
  }

  centreOf([row, col]: Cell): Point {
    return this.pointOf([row, col + this.shiftOf(row)]);
  }

  /** The cell whose centre is nearest. It may lie off the map. */
  cellAt(point: Point): Cell {
    const [row, col] = this.placeAt(point);
    const nearestIn = (whole: number): Cell => [
      whole + 0,
      Math.round(col - this.shiftOf(whole)) + 0,
    ];
    const [above, below] = [nearestIn(Math.floor(row)), nearestIn(Math.ceil(row))];
    return gap(this.centreOf(above), point) < gap(this.centreOf(below), point) ? above : below;
  }

  /** The cells of the map that may show. */
  visible(): Box {
    const { shape, width, height } = this.layout;
    const [top, left] = this.placeAt({ x: 0, y: 0 });
    const [bottom, right] = this.placeAt({ x: width, y: height });
    return {
      top: Math.max(Math.floor(top), 0),
      left: Math.max(Math.floor(left), 0),
      bottom: Math.min(Math.ceil(bottom), shape[0] - 1),
      right: Math.min(Math.ceil(right), shape[1] - 1),
    };
  }

  /** The camera that brings the place under `from` to `to`, and enlarges by `factor` about it. */
  moved(from: Point, to: Point, factor = 1): Camera {
    const { shape, width, height } = this.layout;
    const [row, col] = this.placeAt(from);
    const scale = clamp(this.scale * factor, fitted(this.layout).scale / 2, largestScale);
    const centre: Cell = [
      clamp(row - (to.y - height / 2) / (scale * squash(this.layout)), -0.5, shape[0] - 0.5),
      clamp(col - (to.x - width / 2) / scale, -0.5, shape[1] - 0.5),
    ];
    return { centre, scale };
  }

  private shiftOf(row: number): number {
    return this.layout.isHex ? (row & 1 ? 0.25 : -0.25) : 0;
  }
}
