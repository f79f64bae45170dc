// The mouse, pens and fingers on the stage. One of them edits or pans, and two pinch.
import { batch } from "@preact/signals";

import {
  beginGesture,
  cancelGesture,
  endGesture,
  gesture,
  grabAt,
  moveGesture,
} from "../editing/gesture";
import { gap, type Point } from "./projection";
import { cursor, moveView, pressAt } from "./view";

const down = new Map<number, Point>();
/** Whether the pointers that are down move the view, and not something on the map. */
let movesView = false;

function pointOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

function reachOf({ pointerType }: PointerEvent): number {
  return pointerType === "touch" ? 22 : 12;
}

function between(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

function onPointerDown(event: PointerEvent): void {
  const point = pointOf(event);
  (event.currentTarget as Element).setPointerCapture(event.pointerId);
  down.set(event.pointerId, point);
  cancelGesture();
  movesView = down.size > 1 || event.button !== 0 || !beginGesture(pressAt(point, reachOf(event)));
}

function panOrPinch(id: number, from: Point, to: Point): void {
  const [, other] = [...down].find(([each]) => each !== id) ?? [];
  if (other)
    moveView(
      between(from, other),
      between(to, other),
      (gap(to, other) + 1) / (gap(from, other) + 1),
    );
  else moveView(from, to);
}

function onPointerMove(event: PointerEvent): void {
  const point = pointOf(event);
  const last = down.get(event.pointerId);
  if (last) down.set(event.pointerId, point);
  // A drag that the keyboard began is not the mouse's to move.
  else if (gesture.value) return;
  batch(() => {
    if (last && movesView) panOrPinch(event.pointerId, last, point);
    const press = pressAt(point, reachOf(event));
    if (last && !movesView) moveGesture(press.cell);
    const canGrab = last ? cursor.value?.canGrab === true : grabAt(press) !== undefined;
    cursor.value =
      event.pointerType === "touch" ? undefined : { cell: press.cell, isKeyed: false, canGrab };
  });
}

function onPointerUp({ pointerId }: PointerEvent): void {
  if (down.delete(pointerId)) endGesture();
}

function onPointerCancel({ pointerId }: PointerEvent): void {
  if (down.delete(pointerId)) cancelGesture();
}

function onPointerLeave(): void {
  if (!cursor.value?.isKeyed) cursor.value = undefined;
}

/** A pinch on a touchpad comes as the wheel with Ctrl, in much smaller steps. */
function onWheel(event: WheelEvent): void {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
  const point = pointOf(event);
  moveView(point, point, 2 ** (-pixels / (event.ctrlKey ? 100 : 300)));
}

function onContextMenu(event: Event): void {
  event.preventDefault();
}

export const pointerHandlers = {
  onPointerDown,
  onPointerMove,
  onPointerUp,
  onPointerCancel,
  onPointerLeave,
  onWheel,
  onContextMenu,
};
