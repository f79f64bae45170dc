// It is only checked, against the installed package's types.
import { type AnyGrid, type Cell, Grid, LiveGrid, load, Points, type Rule } from "gridroute";

const rule: Rule = { moves: 8, bendCost: 2, leave: ["N", "E"] };
const grid: Grid = new Grid({ shape: [2, 2], blocked: new Uint8Array(4) });
const live: LiveGrid = load("S.G")
  .grid.withZones({ rect: [0, 1, 0, 1] })
  .live();
const route = live.follow([0, 2], rule).path([0, 0]);
const trip = new Points([0, 0, 1, 1]).hops(0, { axis: "y", low: 1 });

export const waypoints: Cell[] = route.status === "found" ? route.waypoints : [];
export const reason: string = trip.status === "found" ? "" : trip.message;
export const costs: Float64Array = grid.flow([[0, 0]]).costs;

export function cellsOn(map: AnyGrid = live): Cell[] {
  const listed = map.path([0, 0], [1, 1], { cells: true });
  return listed.status === "found" ? listed.cells : [];
}
export const bends: number[] = grid
  .wires([])
  .wires.map((w) => (w.status === "found" ? w.bends : 0));

// @ts-expect-error: a live grid comes from a grid
new LiveGrid();
// @ts-expect-error: there may be no route
export const cost: number = route.cost;
// @ts-expect-error: there are no such moves
grid.path([0, 0], [1, 1], { moves: 6 });
// @ts-expect-error: a field takes no price for bends
grid.field([0, 0], { bendCost: 1 });
