// A flow field in the form that the crowd follows.
import type { RouteTree } from "gridroute";

import type { Flow } from "./outcome";

const byLink = 16;

/** A direction leads equally far from all cells of odd rows, and from all of even ones. */
function nextPlaces(tree: RouteTree): Int32Array {
  const [, cols] = tree.shape;
  const offsets: (number | undefined)[] = [];
  return new Int32Array(tree.directions).map((direction, place) => {
    if (direction < 0) return -1;
    const row = Math.floor(place / cols);
    const key = 2 * direction + (row & 1);
    let offset = offsets[key];
    if (offset === undefined) {
      const next = tree.next([row, place % cols]);
      offset = next ? next[0] * cols + next[1] - place : 0;
      if (direction !== byLink) offsets[key] = offset;
    }
    return place + offset;
  });
}

export function flowOf(tree: RouteTree): Flow {
  let [reached, highestCost] = [0, 0];
  for (const cost of tree.costs) {
    if (cost === Infinity) continue;
    ++reached;
    highestCost = Math.max(highestCost, cost);
  }
  return { reached, highestCost, next: nextPlaces(tree) };
}
