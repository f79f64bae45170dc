// The drag that is going on. The pointer and the keyboard both drive it.
import { batch, signal } from "@preact/signals";
import type { Cell } from "gridroute";

import { canRemove, removed } from "../scene/items";
import { extentOf, type GridScene, isSame } from "../scene/scene";
import { contains, plain, wall } from "../scene/terrain";
import { notice } from "../state/notice";
import { settings } from "../state/settings";
import { commit, draft, present, select, selection } from "../state/work";
import { newLink, newNet, newStop, newZone, stroke, toggledHold } from "./additions";
import type { Edit, Press } from "./edit";
import { grabGrip, grabPin, grabZone } from "./grabs";
import { isBrush, tool } from "./tools";

/** What a press would take hold of, rather than add. */
export function grabAt(press: Press): Edit | undefined {
  const scene = present.value;
  if (scene.kind === "climb") return undefined;
  const takesZones = tool.value !== "erase" && tool.value !== "wire";
  return (
    grabPin(scene, press) ??
    (takesZones ? (grabGrip(scene, press, selection.value) ?? grabZone(scene, press)) : undefined)
  );
}

function additionAt(scene: GridScene, cell: Cell): Edit | undefined {
  const { brushSize, brushCost, zoneShape } = settings.value;
  const name = tool.value;
  if (isBrush(name))
    return stroke(scene, cell, brushSize, { wall, cost: brushCost, erase: plain }[name]);
  if (name === "zone") return newZone(scene, cell, scene.kind === "zones" ? "diamond" : zoneShape);
  if (name === "box") return newZone(scene, cell, "rect");
  if (name === "stop") return newStop(scene);
  if (name === "link") return newLink(scene, cell);
  return name === "wire" ? newNet(scene, cell) : undefined;
}

function editAt(press: Press): Edit | undefined {
  const scene = present.value;
  const isOnMap = contains(extentOf(scene), press.cell);
  if (scene.kind === "climb")
    return isOnMap && tool.value === "hold" ? toggledHold(scene, press.cell) : undefined;
  const isOnFixedEnd =
    scene.kind === "zones" && [scene.start, scene.goal].some((end) => press.gapTo(end) <= 1);
  if (isOnFixedEnd) return undefined;
  const grab = grabAt(press);
  if (tool.value === "erase" && grab?.item && canRemove(grab.item)) {
    const rest = removed(scene, grab.item);
    return { to: () => rest };
  }
  return grab ?? (isOnMap ? additionAt(scene, press.cell) : undefined);
}

interface Gesture {
  edit: Edit;
  first: Cell;
  last: Cell;
}

export const gesture = signal<Gesture>();

function advance(now: Gesture): void {
  batch(() => {
    gesture.value = now;
    draft.value = now.edit.to(now.last) ?? draft.value;
  });
}

/** Whether there is anything to do there. */
export function beginGesture(press: Press): boolean {
  notice.value = undefined;
  const edit = editAt(press);
  batch(() => {
    select(edit?.item);
    if (edit) advance({ edit, first: press.cell, last: press.cell });
  });
  return edit !== undefined;
}

export function moveGesture(cell: Cell): void {
  const now = gesture.value;
  if (now && !isSame(now.last, cell)) advance({ ...now, last: cell });
}

export function endGesture(): void {
  batch(() => {
    if (gesture.value && draft.value) commit(draft.value);
    gesture.value = undefined;
  });
}

export function cancelGesture(): void {
  batch(() => {
    draft.value = undefined;
    gesture.value = undefined;
  });
}

// Another scene may come during a drag, from a file or a link.
present.subscribe(cancelGesture);
