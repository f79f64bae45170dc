// Ends for a map that marks none.
import { type Cell, Grid } from "gridroute";

import { cellOfPlace } from "../scene/terrain";

/** The rows at which an open area is sought. The middle is first, as a building's inside is there. */
const heights = [0.5, 0.3, 0.7, 0.1, 0.9];
/** The share of the free cells that makes an area large enough. */
const largeShare = 0.25;

function flood(grid: Grid, from: Cell): { reached: number; farthest: Cell } {
  const { costs } = grid.field(from);
  let [reached, farthest, highest] = [0, 0, -1];
  costs.forEach((cost, place) => {
    if (cost === Infinity) return;
    ++reached;
    if (cost > highest) [farthest, highest] = [place, cost];
  });
  return { reached, farthest: cellOfPlace(grid.shape, farthest) };
}

function edgeOfLargeArea(grid: Grid, blocked: Uint8Array): Cell {
  const [rows, cols] = grid.shape;
  const free = blocked.length - blocked.reduce((sum, each) => sum + each, 0);
  let best: ReturnType<typeof flood> = { reached: 0, farthest: [0, 0] };
  for (const height of heights) {
    if (best.reached >= largeShare * free) break;
    const place = blocked.indexOf(0, Math.floor(height * rows) * cols + (cols >> 1));
    const found = flood(grid, cellOfPlace(grid.shape, place < 0 ? blocked.indexOf(0) : place));
    if (found.reached > best.reached) best = found;
  }
  return best.farthest;
}

/** An end that is not given is put as many steps from the other as can be. */
export function endsOn(map: Grid, start?: Cell, goal?: Cell): { start: Cell; goal: Cell } {
  const blocked = map.blocked();
  const grid = new Grid({ shape: map.shape, blocked });
  if (start) return { start, goal: goal ?? flood(grid, start).farthest };
  if (goal) return { start: flood(grid, goal).farthest, goal };
  const one = edgeOfLargeArea(grid, blocked);
  const other = flood(grid, one).farthest;
  return one[1] < other[1] ? { start: one, goal: other } : { start: other, goal: one };
}
