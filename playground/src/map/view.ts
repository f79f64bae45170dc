// What part of the map is on the stage, and where the cursor is.
import { computed, signal } from "@preact/signals";
import type { Cell } from "gridroute";

import type { Press } from "../editing/edit";
import { clamp } from "../helpers";
import { ruleInForce } from "../scene/rule";
import { extentOf, identityOf } from "../scene/scene";
import { choose, settings } from "../state/settings";
import { scene } from "../state/work";
import { gap, type Point, Projection } from "./projection";

const zoomStep = 1.5;

export const stageSize = signal({ width: 0, height: 0 });

// Each of these keeps its value through an edit, so that the projection does too.
const identity = computed(() => identityOf(scene.value));
const rows = computed(() => extentOf(scene.value)[0]);
const cols = computed(() => extentOf(scene.value)[1]);
const isHex = computed(
  () => scene.value.kind !== "climb" && ruleInForce(scene.value).moves === "hex",
);
const camera = computed(() =>
  settings.value.camera?.identity === identity.value ? settings.value.camera : undefined,
);

export const projection = computed(
  () =>
    new Projection(
      { shape: [rows.value, cols.value], isHex: isHex.value, ...stageSize.value },
      camera.value,
    ),
);

export function moveView(from: Point, to: Point, factor = 1): void {
  choose({ camera: { ...projection.value.moved(from, to, factor), identity: identity.value } });
}

function zoomView(factor: number): void {
  const middle = { x: stageSize.value.width / 2, y: stageSize.value.height / 2 };
  moveView(middle, middle, factor);
}

export function zoomIn(): void {
  zoomView(zoomStep);
}

export function zoomOut(): void {
  zoomView(1 / zoomStep);
}

export function fitView(): void {
  choose({ camera: undefined });
}

export function bringIntoView(cell: Cell): void {
  const { width, height } = stageSize.value;
  const at = projection.value.centreOf(cell);
  const border = Math.min(projection.value.scale / 2 + 4, width / 2, height / 2);
  const inside = {
    x: clamp(at.x, border, width - border),
    y: clamp(at.y, border, height - border),
  };
  if (gap(at, inside) > 0) moveView(at, inside);
}

/** Things within `reach` pixels can be taken hold of. */
export function pressAt(point: Point, reach: number): Press {
  const now = projection.value;
  return { cell: now.cellAt(point), gapTo: (place) => gap(now.pointOf(place), point) / reach };
}

/** The cell under the mouse, or the one that the arrow keys have come to. */
export const cursor = signal<{ cell: Cell; isKeyed: boolean; canGrab: boolean }>();
