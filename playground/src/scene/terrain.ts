// The walls and costs of a map. A terrain never changes, and an edit shares every row that it leaves
// alone. So the history is small, and the worker and the painter find an edit by comparing rows.
import type { Cell, Shape } from "gridroute";

import { clamp, remembered } from "../helpers";

/** The cost of each cell, or `wall`. */
export type Row = Int8Array | Float64Array;
export type Terrain = readonly Row[];

export const wall = -1;
export const plain = 1;
/** The largest canvas that phones allow is this long on both sides. */
export const longestSide = 4096;
const snapDistance = 64;

export function shapeOf(terrain: Terrain): Shape {
  return [terrain.length, terrain[0]?.length ?? 0];
}

export function costAt(terrain: Terrain, [row, col]: Cell): number {
  return terrain[row]?.[col] ?? wall;
}

/** A cell's place counts the cells before it, row by row. */
export function cellOfPlace([, cols]: Shape, place: number): Cell {
  return [Math.floor(place / cols), place % cols];
}

export function contains([rows, cols]: Shape, [row, col]: Cell): boolean {
  return row >= 0 && row < rows && col >= 0 && col < cols;
}

export function nearestCell([rows, cols]: Shape, [row, col]: Cell): Cell {
  return [clamp(row, 0, rows - 1), clamp(col, 0, cols - 1)];
}

/** The nearest cell that is no wall, if there is one close by; otherwise the nearest of all. */
export function freeCellNear(terrain: Terrain, wanted: Cell): Cell {
  const [row, col] = nearestCell(shapeOf(terrain), wanted);
  let [best, least]: [Cell, number] = [[row, col], snapDistance ** 2];
  for (let down = -snapDistance; down <= snapDistance; ++down) {
    for (let across = -snapDistance; across <= snapDistance; ++across) {
      const squared = down ** 2 + across ** 2;
      if (squared < least && costAt(terrain, [row + down, col + across]) !== wall) {
        [best, least] = [[row + down, col + across], squared];
      }
    }
  }
  return best;
}

export function checkShape([rows, cols]: Shape): void {
  if (Math.max(rows, cols) <= longestSide) return;
  throw new Error(
    `the map has ${rows}×${cols} cells, but the playground holds only ${longestSide} a side`,
  );
}

export function openTerrain([rows, cols]: Shape): Terrain {
  return new Array<Row>(rows).fill(new Int8Array(cols).fill(plain));
}

/** `costOf` is asked row by row. */
export function terrainOf(
  [rows, cols]: Shape,
  costOf: (row: number, col: number) => number,
): Terrain {
  const costs = new Float64Array(cols);
  return Array.from({ length: rows }, (_, row) => {
    for (let col = 0; col < cols; ++col) costs[col] = costOf(row, col);
    const narrow = new Int8Array(costs);
    for (let col = 0; col < cols; ++col) if (narrow[col] !== costs[col]) return costs.slice();
    return narrow;
  });
}

export interface Summary {
  hasWalls: boolean;
  /** The range of the costs, which always takes in `plain`. */
  least: number;
  most: number;
}

const rowSummary = remembered((row: Row): Summary => {
  const summary = { hasWalls: false, least: plain, most: plain };
  for (const cost of row) {
    if (cost === wall) summary.hasWalls = true;
    else if (cost < summary.least) summary.least = cost;
    else if (cost > summary.most) summary.most = cost;
  }
  return summary;
});

export const summaryOf = remembered((terrain: Terrain): Summary => {
  const rows = terrain.map(rowSummary);
  return {
    hasWalls: rows.some((row) => row.hasWalls),
    least: Math.min(...rows.map((row) => row.least)),
    most: Math.max(...rows.map((row) => row.most)),
  };
});

export function hasCosts(terrain: Terrain): boolean {
  const { least, most } = summaryOf(terrain);
  return least < most;
}

/** The cells of a straight line, each beside the last, so that no diagonal step slips through. */
function* lineBetween(from: Cell, to: Cell): Generator<Cell> {
  const [down, across] = [to[0] - from[0], to[1] - from[1]];
  const [rows, cols] = [Math.abs(down), Math.abs(across)];
  for (let row = 0, col = 0; row + col <= rows + cols;) {
    yield [from[0] + row * Math.sign(down), from[1] + col * Math.sign(across)];
    if ((2 * row + 1) * cols < (2 * col + 1) * rows || cols === 0) ++row;
    else ++col;
  }
}

export interface Brush {
  /** The side of its square, in cells. */
  size: number;
  /** What a cell becomes, from what it is. That is `wall` or a whole cost below 128. */
  paint: (cost: number, cell: Cell) => number;
}

/** The first row and column under a brush whose middle is on `cell`. */
export function brushCorner([row, col]: Cell, size: number): Cell {
  return [row - ((size - 1) >> 1), col - ((size - 1) >> 1)];
}

/** After a straight stroke. That is the same object if no cell has changed. */
export function painted(terrain: Terrain, from: Cell, to: Cell, { size, paint }: Brush): Terrain {
  const copies = new Map<number, Row>();
  const dab = (row: number, col: number): void => {
    const costs = copies.get(row) ?? terrain[row];
    const before = costs?.[col];
    if (costs === undefined || before === undefined) return;
    const after = paint(before, [row, col]);
    if (after === before) return;
    const copy = copies.get(row) ?? costs.slice();
    copy[col] = after;
    copies.set(row, copy);
  };
  for (const cell of lineBetween(from, to)) {
    const [top, left] = brushCorner(cell, size);
    for (let row = top; row < top + size; ++row) {
      for (let col = left; col < left + size; ++col) dab(row, col);
    }
  }
  return copies.size === 0 ? terrain : terrain.map((row, i) => copies.get(i) ?? row);
}
