// The keys of the stage. The arrows move a cursor, which Space presses and releases like a mouse.
import type { Cell } from "gridroute";

import { beginGesture, cancelGesture, endGesture, gesture, moveGesture } from "../editing/gesture";
import { tools } from "../editing/tools";
import { isItem, type Item, pinsOf } from "../scene/items";
import { cellOfHold, extentOf, isSame } from "../scene/scene";
import { nearestCell } from "../scene/terrain";
import { choose } from "../state/settings";
import { remove, scene, select, selection } from "../state/work";
import { bringIntoView, cursor, fitView, projection, zoomIn, zoomOut } from "./view";

const arrows: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The cells at which things can be taken hold of. */
function landmarks(): { item: Item; cell: Cell }[] {
  const now = scene.value;
  if (now.kind === "climb") return [];
  return [
    ...pinsOf(now),
    ...now.zones.map(({ anchor }, index) => ({
      item: { kind: "zone", index } as const,
      cell: anchor,
    })),
  ];
}

function cursorCell(): Cell {
  const now = scene.value;
  const home = now.kind === "climb" ? cellOfHold(now, [0, 0]) : (landmarks()[0]?.cell ?? [0, 0]);
  return nearestCell(extentOf(now), cursor.value?.cell ?? home);
}

function moveCursor(wanted: Cell): void {
  const cell = nearestCell(extentOf(scene.value), wanted);
  cursor.value = { cell, isKeyed: true, canGrab: false };
  moveGesture(cell);
  bringIntoView(cell);
}

function pressOrRelease(): void {
  const cell = cursorCell();
  moveCursor(cell);
  if (gesture.value) endGesture();
  else beginGesture({ cell, gapTo: () => Infinity });
}

function goToNextLandmark(): void {
  const all = landmarks();
  const here = all.findIndex(
    ({ item, cell }) =>
      isItem(selection.value, item.kind, item.index) && isSame(cell, cursorCell()),
  );
  const next = all[(here + 1) % all.length];
  if (!next || gesture.value) return;
  select(next.item);
  moveCursor(next.cell);
}

function removeSelection(): void {
  if (selection.value && !gesture.value) remove(selection.value);
}

function letGo(): void {
  if (gesture.value) cancelGesture();
  else select(undefined);
}

/** With Shift, an arrow goes ten cells, or further where cells are smaller than a pixel. */
function actionFor({ key, shiftKey }: KeyboardEvent): (() => void) | undefined {
  const arrow = arrows[key];
  const numbered = tools.value[Number(key) - 1];
  if (arrow) {
    const stride = shiftKey ? 10 * Math.ceil(1 / projection.value.scale) : 1;
    const [row, col] = cursorCell();
    return () => moveCursor([row + stride * arrow[0], col + stride * arrow[1]]);
  }
  if (numbered) return () => choose({ tool: numbered });
  const named: Record<string, () => void> = {
    " ": pressOrRelease,
    Enter: pressOrRelease,
    Escape: letGo,
    Delete: removeSelection,
    Backspace: removeSelection,
    n: goToNextLandmark,
    N: goToNextLandmark,
    "+": zoomIn,
    "=": zoomIn,
    "-": zoomOut,
    0: fitView,
  };
  return named[key];
}

function onKeyDown(event: KeyboardEvent): void {
  const action = event.ctrlKey || event.metaKey || event.altKey ? undefined : actionFor(event);
  if (!action) return;
  event.preventDefault();
  action();
}

function onFocus({ currentTarget }: FocusEvent): void {
  if ((currentTarget as Element).matches(":focus-visible")) moveCursor(cursorCell());
}

function onBlur(): void {
  if (!cursor.value?.isKeyed) return;
  endGesture();
  cursor.value = undefined;
}

export const keyHandlers = { onKeyDown, onFocus, onBlur };
