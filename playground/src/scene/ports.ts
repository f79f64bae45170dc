// Where the wires of a diagram meet its boxes.
import type { Cell } from "gridroute";

import type { GridScene, Net } from "./scene";
import { nearestCell, shapeOf } from "./terrain";
import { type Box, boxOf } from "./zones";

export interface Ports {
  name: string;
  start: Cell;
  goal: Cell;
}

/** The ports on one side of a box are evenly spread, in the order in which their other ends lie. */
export function portsOf({ terrain, zones, nets }: GridScene): Ports[] {
  const boxes = zones.map(boxOf);
  const box = (index: number): Box => boxes[index] ?? { top: 0, left: 0, bottom: 0, right: 0 };
  const level = (index: number): number => box(index).top + box(index).bottom;

  const portOf = (net: Net, end: "from" | "to"): Cell => {
    const other = end === "from" ? "to" : "from";
    const neighbours = nets
      .filter((each) => each[end] === net[end])
      .sort((a, b) => level(a[other]) - level(b[other]));
    const { top, left, bottom, right } = box(net[end]);
    const share = (neighbours.indexOf(net) + 0.5) / neighbours.length;
    const row = top + Math.floor(share * (bottom - top + 1));
    return nearestCell(shapeOf(terrain), [row, end === "from" ? right + 1 : left - 1]);
  };
  return nets.map((net) => ({
    name: net.name,
    start: portOf(net, "from"),
    goal: portOf(net, "to"),
  }));
}
