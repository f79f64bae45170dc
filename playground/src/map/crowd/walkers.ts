import type { Cell } from "gridroute";

import { type GridScene, isSame } from "../../scene/scene";
import { cellOfPlace, costAt, shapeOf, wall } from "../../scene/terrain";
import { zoneAt } from "../../scene/zones";
import type { Flow } from "../../search/outcome";

const crowdSize = 700;

export interface Walker {
  /** The cell that it has left, the one that it walks to, and how much of that step is done. */
  from: Cell;
  to: Cell;
  done: number;
  /** In cells a second. */
  pace: number;
  /** How far it keeps from the centres of the cells, so that walkers do not hide each other. */
  drift: Cell;
  isStuck: boolean;
}

function randomCell(scene: GridScene): Cell {
  const [rows, cols] = shapeOf(scene.terrain);
  return [Math.floor(Math.random() * rows), Math.floor(Math.random() * cols)];
}

function canStand(scene: GridScene, cell: Cell): boolean {
  return costAt(scene.terrain, cell) !== wall && zoneAt(scene, cell) < 0;
}

function newWalker(cell: Cell): Walker {
  const drift: Cell = [0.6 * (Math.random() - 0.5), 0.6 * (Math.random() - 0.5)];
  return { from: cell, to: cell, done: 1, pace: 5 + 4 * Math.random(), drift, isStuck: false };
}

/** Whether it is still there, and has neither arrived nor been built over. */
function walk(walker: Walker, scene: GridScene, flow: Flow, seconds: number): boolean {
  walker.done +=
    (seconds * walker.pace) /
    Math.max(Math.hypot(walker.to[0] - walker.from[0], walker.to[1] - walker.from[1]), 1);
  if (walker.done < 1) return true;
  const [, cols] = shapeOf(scene.terrain);
  const [row, col] = (walker.from = walker.to);
  const place = flow.next[row * cols + col] ?? -1;
  walker.done %= 1;
  walker.isStuck = place < 0;
  if (walker.isStuck) return canStand(scene, walker.from) && !isSame(walker.from, scene.goal);
  walker.to = cellOfPlace(shapeOf(scene.terrain), place);
  const isByLink = Math.max(Math.abs(walker.to[0] - row), Math.abs(walker.to[1] - col)) > 2;
  if (isByLink) walker.from = walker.to;
  return true;
}

/** The crowd a moment later. For each walker that has gone, another appears somewhere. */
export function advanced(
  walkers: Walker[],
  scene: GridScene,
  flow: Flow,
  seconds: number,
): Walker[] {
  const newcomers = Array.from({ length: crowdSize - walkers.length }, () => randomCell(scene))
    .filter((cell) => canStand(scene, cell))
    .map(newWalker);
  return [...walkers, ...newcomers].filter((walker) => walk(walker, scene, flow, seconds));
}
