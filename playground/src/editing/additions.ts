// Drags that add something to the map. Each begins on a cell of it.
import type { Cell } from "gridroute";

import { without } from "../helpers";
import { pinsOf } from "../scene/items";
import { mostHolds, mostOthers, mostZones } from "../scene/limits";
import {
  type ClimbScene,
  extentOf,
  type GridScene,
  holdAt,
  isSame,
  type Zone,
} from "../scene/scene";
import { type Brush, freeCellNear, nearestCell, painted, wall } from "../scene/terrain";
import { zoneAt } from "../scene/zones";
import { warn } from "../state/notice";
import { numberText } from "../words";
import type { Edit } from "./edit";

function hasRoom(items: readonly unknown[], most: number, nouns: string): boolean {
  if (items.length >= most) warn(`The playground holds at most ${numberText(most)} ${nouns}.`);
  return items.length < most;
}

/** A wall leaves the ends and the stops free. */
export function stroke(scene: GridScene, first: Cell, size: number, cost: number): Edit {
  const spared = cost === wall ? pinsOf(scene).map(({ cell }) => cell) : [];
  const brush: Brush = {
    size,
    paint: (before, cell) =>
      before !== cost && spared.some((each) => isSame(each, cell)) ? before : cost,
  };
  let [last, result] = [first, scene];
  const to = (cell: Cell): GridScene => {
    const terrain = painted(result.terrain, last, cell, brush);
    if (terrain !== result.terrain) result = { ...scene, terrain };
    last = cell;
    return result;
  };
  return { to };
}

/** A tap gives a zone of a size that suits the map. */
export function newZone(scene: GridScene, first: Cell, shape: Zone["shape"]): Edit | undefined {
  if (!hasRoom(scene.zones, mostZones, "zones")) return undefined;
  const extent = extentOf(scene);
  const size = Math.ceil(Math.min(...extent) / 16);
  const tapped: Cell =
    shape === "rect" ? [first[0] + 2 * size, first[1] + 2 * size] : [first[0], first[1] + size];
  let hasMoved = false;
  const to = (cell: Cell): GridScene => {
    hasMoved ||= !isSame(cell, first);
    const wanted = hasMoved ? cell : tapped;
    const handle = shape === "rect" ? nearestCell(extent, wanted) : wanted;
    return { ...scene, zones: [...scene.zones, { shape, name: "", anchor: first, handle }] };
  };
  return { item: { kind: "zone", index: scene.zones.length }, to };
}

export function newStop(scene: GridScene): Edit | undefined {
  if (!hasRoom(scene.stops, mostOthers, "stops")) return undefined;
  return {
    item: { kind: "stop", index: scene.stops.length },
    to: (cell) => ({ ...scene, stops: [...scene.stops, freeCellNear(scene.terrain, cell)] }),
  };
}

export function newLink(scene: GridScene, first: Cell): Edit | undefined {
  if (!hasRoom(scene.links, mostOthers, "links")) return undefined;
  const from = freeCellNear(scene.terrain, first);
  const to = (cell: Cell): GridScene => {
    const link = { from, to: freeCellNear(scene.terrain, cell), cost: 1, bothWays: true };
    return isSame(from, link.to) ? scene : { ...scene, links: [...scene.links, link] };
  };
  return { item: { kind: "link", index: scene.links.length }, to };
}

export function newNet(scene: GridScene, first: Cell): Edit | undefined {
  const from = zoneAt(scene, first);
  if (from < 0 || !hasRoom(scene.nets, mostOthers, "wires")) return undefined;
  const to = (cell: Cell): GridScene => {
    const net = { from, to: zoneAt(scene, cell), name: "" };
    return net.to < 0 || net.to === from ? scene : { ...scene, nets: [...scene.nets, net] };
  };
  return { item: { kind: "net", index: scene.nets.length }, to, isTie: true };
}

/** Takes away the hold that is there, or else adds one. The start can have none. */
export function toggledHold(scene: ClimbScene, cell: Cell): Edit | undefined {
  const hold = holdAt(scene, cell);
  const index = scene.holds.findIndex((each) => isSame(each, hold));
  if (index < 0 && (isSame(hold, [0, 0]) || !hasRoom(scene.holds, mostHolds, "holds")))
    return undefined;
  const toggled = {
    ...scene,
    holds: index < 0 ? [...scene.holds, hold] : without(scene.holds, index),
  };
  return { to: () => toggled };
}
