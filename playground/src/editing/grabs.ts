// Drags that take hold of something that is already on the map.
import type { Cell } from "gridroute";

import { isItem, type Item, pinsOf } from "../scene/items";
import { extentOf, type GridScene, isSame, shifted, type Zone } from "../scene/scene";
import { freeCellNear, nearestCell } from "../scene/terrain";
import { gripsOf, middleOf, movedZone, zoneAt } from "../scene/zones";
import type { Edit, Press } from "./edit";

function nearest<Thing>(
  things: readonly Thing[],
  gapOf: (thing: Thing) => number,
  within: number,
): Thing | undefined {
  const gaps = things.map(gapOf);
  const least = Math.min(within, ...gaps);
  return things[gaps.indexOf(least)];
}

/** A pin slides round the walls, so that there is a route all through the drag. */
export function grabPin(scene: GridScene, press: Press): Edit | undefined {
  const pin = nearest(
    pinsOf(scene),
    ({ cell }) => (isSame(cell, press.cell) ? 0 : press.gapTo(cell)),
    1,
  );
  if (!pin) return undefined;
  const to = (cell: Cell): GridScene | undefined =>
    isSame(cell, press.cell)
      ? scene
      : pin.movedTo(freeCellNear(scene.terrain, shifted(pin.cell, press.cell, cell)));
  return { item: pin.item, to };
}

function zoneEdit(
  scene: GridScene,
  press: Press,
  index: number,
  zoneFor: (cell: Cell) => Zone,
): Edit {
  return {
    item: { kind: "zone", index },
    to: (cell) =>
      isSame(cell, press.cell)
        ? scene
        : { ...scene, zones: scene.zones.with(index, zoneFor(cell)) },
  };
}

/** Only the selected zone has grips. A press that is nearer to its middle moves it instead. */
export function grabGrip(
  scene: GridScene,
  press: Press,
  selected: Item | undefined,
): Edit | undefined {
  const index = scene.zones.findIndex((_, i) => isItem(selected, "zone", i));
  const zone = scene.zones[index];
  if (!zone) return undefined;
  const toMiddle = press.gapTo(middleOf(zone));
  const grip = nearest(gripsOf(zone), ({ place }) => press.gapTo(place), Math.min(1, toMiddle));
  if (!grip) return undefined;
  return zoneEdit(scene, press, index, (cell) => {
    const handle = shifted(grip.held.handle, press.cell, cell);
    return {
      ...grip.held,
      handle: zone.shape === "rect" ? nearestCell(extentOf(scene), handle) : handle,
    };
  });
}

export function grabZone(scene: GridScene, press: Press): Edit | undefined {
  const index = zoneAt(scene, press.cell);
  const zone = scene.zones[index];
  return zone && zoneEdit(scene, press, index, (cell) => movedZone(scene, zone, press.cell, cell));
}
