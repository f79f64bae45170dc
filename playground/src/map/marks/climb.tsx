// A climb: the top, the moves with the reach of each, or else the gap that is too wide.
import type { Cell, Stop, Trip } from "gridroute";
import type { VNode } from "preact";

import { cellOfHold, type ClimbScene } from "../../scene/scene";
import { boxAround, overlaps } from "../../scene/zones";
import { projection } from "../view";
import { Ring, Trail } from "./highlights";
import { Label } from "./label";
import { Marker } from "./pins";
import { boxOutline, line, routeLine } from "./paths";

/** The least width of the reach, in pixels, at which it is drawn. */
const reachFrom = 8;

function cellsOf(scene: ClimbScene, stops: readonly Stop[]): Cell[] {
  return stops.map((stop) =>
    cellOfHold(scene, stop === null ? [0, 0] : (scene.holds[Number(stop)] ?? [0, 0])),
  );
}

function Reaches({ cells, reach }: { cells: Cell[]; reach: number }): VNode | null {
  const view = projection.value;
  if (reach * view.scale < reachFrom) return null;
  const seen = view.visible();
  const squares = cells
    .filter((cell) => overlaps(boxAround(cell, reach), seen))
    .map((cell) => boxOutline(view, boxAround(cell, reach - 0.25)));
  return <path class="reach" clip-path="url(#map-area)" d={squares.join("")} />;
}

export function TripMarks({ scene, trip }: { scene: ClimbScene; trip: Trip }): VNode {
  const view = projection.value;
  if (trip.status === "found") {
    const cells = cellsOf(scene, trip.stops);
    const dots =
      view.scale * scene.reach < reachFrom
        ? []
        : cells.map((cell) => `${line([view.centreOf(cell)])}h0`);
    return (
      <g>
        <Reaches cells={cells.slice(0, -1)} reach={scene.reach} />
        <Trail kind="route" d={routeLine(view, cells)} />
        <path class="held" d={dots.join("")} stroke-width={Math.max(view.scale / 2.2, 5)} />
      </g>
    );
  }
  const [from, to] = cellsOf(scene, trip.gap ?? []);
  if (!from || !to) return <g />;
  return (
    <g>
      <Reaches cells={[from]} reach={scene.reach} />
      <path class="lost" d={routeLine(view, [from, to])} />
      <Ring cell={to} text={`a gap of ${trip.min_reach ?? ""}`} kind="gap" />
    </g>
  );
}

export function ClimbEnds({ scene }: { scene: ClimbScene }): VNode {
  const view = projection.value;
  const { left, right } = view.visible();
  const [a, b] = [view.pointOf([0, left - 0.5]), view.pointOf([0, right + 0.5])];
  return (
    <g>
      <path class="top" d={line([a, b])} />
      <Label at={{ x: Math.max(a.x, 0) + 18, y: a.y + 12 }} text="top" />
      <Marker item={{ kind: "start", index: 0 }} at={view.centreOf(cellOfHold(scene, [0, 0]))} />
    </g>
  );
}
