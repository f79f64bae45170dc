// The tints that show what the engine makes of each cell.
import type { Cell, Field, StepRule } from "gridroute";

import type { Grids } from "./grids";
import { Latest } from "./latest";
import { heatLevels, type Shade, tints } from "./outcome";
import type { RouteOptions } from "./question";

/** On a larger map, a zone's outline shows it well enough. */
const mostCellsToTintZones = 2 ** 21;

/** What the zones block beyond the walls, and what the clearance and the body block beyond both. */
function closedCells({ bare, zoned, narrowed }: Grids): Shade | undefined {
  const [rows, cols] = bare.shape;
  if (narrowed === bare || (narrowed === zoned && rows * cols > mostCellsToTintZones))
    return undefined;
  const shade = narrowed.blocked();
  const inZones = narrowed === zoned ? shade : zoned.blocked();
  for (let i = 0; i < shade.length; ++i) {
    if (shade[i]) shade[i] = inZones[i] ? tints.zone : tints.margin;
  }
  return shade;
}

const latestClosed = new Latest<Shade | undefined>();

export function plainShade(grids: Grids): Shade | undefined {
  return latestClosed.get([grids], () => closedCells(grids));
}

function fieldShade(grids: Grids, { costs }: Field, tintOf: (cost: number) => number): Shade {
  const shade = plainShade(grids)?.slice() ?? new Uint8Array(costs.length);
  for (let i = 0; i < costs.length; ++i) {
    const cost = costs[i] ?? Infinity;
    if (cost < Infinity) shade[i] = tintOf(cost);
  }
  return shade;
}

/** The cheapest rule that reaches the same cells. Only cutting corners opens more than 4 moves do. */
function reachingRule({ moves, corners }: RouteOptions): StepRule {
  if (moves === "hex") return { moves };
  return corners ? { moves: 8, corners } : {};
}

const latestReach = new Latest<Shade>();

export function reachShade(grids: Grids, start: Cell, options: RouteOptions): Shade {
  const rule = reachingRule(options);
  return latestReach.get([grids, JSON.stringify([start, rule])], () =>
    fieldShade(grids, grids.whole.field(start, rule), () => tints.reachable),
  );
}

export function heatShade(grids: Grids, flow: Field, highestCost: number): Shade {
  const perCost = highestCost > 0 ? (heatLevels - 1) / highestCost : 0;
  return fieldShade(grids, flow, (cost) => tints.heat + Math.round(cost * perCost));
}
