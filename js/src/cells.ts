// Cells and ends, on their way into the engine and out of it.
import { isList, isOfBytes, numbers, wrongType } from "./checks.js";
import type { Pointer } from "./engine/functions.js";
import { engine, heap } from "./engine/instance.js";
import { check, pointerAt, type Scope } from "./engine/scope.js";

/** A row and a column, from 0 at the top left. In a question with `world`, it is x and y. */
export type Cell = [row: number, col: number];
export type Shape = [rows: number, cols: number];

/** A cell as users give it: two numbers. */
export type End = ArrayLike<number>;
/** One end, a list of ends, or a typed array, such as an `Int32Array`, that holds them pair by pair. */
export type Ends = End | readonly End[];

/** The grid that ends lie on, and their units. */
export interface Ground {
  grid: Pointer;
  world: boolean;
}

/** An array of `gr_cell`. */
export interface Cells {
  first: Pointer;
  count: number;
}

export const cellSize = 8;

function writeEnd(scope: Scope, ground: Ground, end: unknown, role: string, at: Pointer): void {
  if (!ground.world && isList(end) && end.length === 2) {
    const row = end[0];
    const col = end[1];
    if (
      typeof row === "number" &&
      typeof col === "number" &&
      (row | 0) === row &&
      (col | 0) === col
    ) {
      heap.data.setInt32(at, row, true);
      heap.data.setInt32(at + 4, col, true);
      return;
    }
  }
  const [first, second] = numbers(end, `the ${role}`, ground.world ? ["x", "y"] : ["row", "col"]);
  const name = scope.text(role, "role");
  check(engine.js_end_cell(ground.grid, first, second, Number(ground.world), name, at));
}

/** `role` is what an error calls the end, such as "start". */
export function endIn(scope: Scope, ground: Ground, end: unknown, role: string): Pointer {
  const cell = scope.allocate(cellSize);
  writeEnd(scope, ground, end, role, cell);
  return cell;
}

/** The same ends as a list. */
function listOfEnds(ends: unknown, role: string): ArrayLike<unknown> {
  if (!isList(ends)) throw wrongType(`the ${role}`, "[row, col] or a list of those", ends);
  if (ends.length > 0 && typeof ends[0] !== "object") {
    if (ends.length > 2 && isOfBytes(ends)) {
      throw new TypeError(
        `a list of ${role}s may not be an array of bytes, which looks like a mask`,
      );
    }
    if (Array.isArray(ends) || ends.length % 2 !== 0) return [ends];
    return Array.from({ length: ends.length / 2 }, (_, i) => [ends[2 * i], ends[2 * i + 1]]);
  }
  return ends;
}

export function endsIn(scope: Scope, ground: Ground, ends: unknown, role: string): Cells {
  const list = listOfEnds(ends, role);
  const first = scope.allocate(list.length * cellSize);
  for (let i = 0; i < list.length; ++i)
    writeEnd(scope, ground, list[i], role, first + i * cellSize);
  return { first, count: list.length };
}

export function cellAt(address: Pointer): Cell {
  return [heap.data.getInt32(address, true), heap.data.getInt32(address + 4, true)];
}

/** Reads a `gr_cells`. */
export function cellsAt(address: Pointer): Cell[] {
  const first = pointerAt(address);
  const cells: Cell[] = [];
  for (let i = 0, count = pointerAt(address + 4); i < count; ++i) {
    cells.push(cellAt(first + i * cellSize));
  }
  return cells;
}
