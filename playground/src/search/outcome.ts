// What the worker answers.
import type { Route, Trip, Wiring } from "gridroute";

export interface Flow {
  /** How many cells lead to the goal, and the cost from the dearest of them. */
  reached: number;
  highestCost: number;
  /** For each cell, row by row, the place of the next on its way; −1 at the goal or with no way. */
  next: Int32Array;
}

export type Outcome =
  | { kind: "route"; route: Route }
  | { kind: "flow"; flow: Flow }
  | { kind: "wiring"; wiring: Wiring }
  | { kind: "trip"; trip: Trip }
  | { kind: "error"; message: string };

/** One of `tints` for each cell, row by row. */
export type Shade = Uint8Array;

/** The codes from `heat` on are the levels of a flow's costs, of which there are `heatLevels`. */
export const tints = { none: 0, zone: 1, margin: 2, reachable: 3, heat: 4 };
export const heatLevels = 24;

export interface Result {
  outcome: Outcome;
  /** Of the engine's call alone. */
  milliseconds: number;
  shade?: Shade;
}
