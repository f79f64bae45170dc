// Ends for a map that marks none.
import type { Cell, Grid } from "gridroute";

/** A flood from so many free cells is nearly sure to find the largest open area. */
const tries = 5;

function cellOf(grid: Grid, place: number): Cell {
  const [, cols] = grid.shape;
  return [Math.floor(place / cols), place % cols];
}

function flood(grid: Grid, from: Cell): { reached: number; farthest: Cell } {
  const { costs } = grid.field(from);
  let [reached, farthest, highest] = [0, 0, -1];
  costs.forEach((cost, place) => {
    if (cost === Infinity) return;
    ++reached;
    if (cost > highest) [farthest, highest] = [place, cost];
  });
  return { reached, farthest: cellOf(grid, farthest) };
}

function edgeOfLargestArea(grid: Grid): Cell {
  const blocked = grid.blocked();
  const free = blocked.length - blocked.reduce((sum, each) => sum + each, 0);
  let best = { reached: 0, farthest: cellOf(grid, 0) };
  for (let i = 0; i < tries && 2 * best.reached < free; ++i) {
    const place = blocked.indexOf(
      0,
      Math.floor((((i + tries / 2) % tries) / tries) * blocked.length),
    );
    const found = flood(grid, cellOf(grid, place < 0 ? blocked.indexOf(0) : place));
    if (found.reached > best.reached) best = found;
  }
  return best.farthest;
}

/** An end that is not given is put far from the other, where a route reaches it. */
export function endsOn(grid: Grid, start?: Cell, goal?: Cell): { start: Cell; goal: Cell } {
  if (start) return { start, goal: goal ?? flood(grid, start).farthest };
  const last = goal ?? edgeOfLargestArea(grid);
  return { start: flood(grid, last).farthest, goal: last };
}
