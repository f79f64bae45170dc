// Paints what lies under everything else: the cells, or the wall and its holds.
import { computed } from "@preact/signals";

import { cellOfHold, type ClimbScene } from "../../scene/scene";
import type { Terrain } from "../../scene/terrain";
import { answer } from "../../state/answer";
import { scene } from "../../state/work";
import type { Painter } from "../canvas";
import type { Projection } from "../projection";
import { projection } from "../view";
import { Bitmap } from "./bitmap";
import { fillHexagons, strokeHexagons } from "./hexagons";
import { palette } from "./palette";

/** The least widths of a cell, in pixels, at which these are drawn. */
const hexagonsFrom = 5;
const linesFrom = 8;

const terrain = computed(() => (scene.value.kind === "climb" ? undefined : scene.value.terrain));
const climb = computed(() => (scene.value.kind === "climb" ? scene.value : undefined));
const shade = computed(() => answer.value?.shade);
const bitmap = new Bitmap();

/** The x, the y, the width and the height of the cells that show. */
function areaOf(view: Projection): [number, number, number, number] {
  const { top, left, bottom, right } = view.visible();
  const { x, y } = view.pointOf([top - 0.5, left - 0.5]);
  return [x, y, (right - left + 1) * view.scale, (bottom - top + 1) * view.rowHeight];
}

/** Between the cells, or with `offset` 0.5 through their centres. */
function strokeSquares(context: CanvasRenderingContext2D, view: Projection, offset: number): void {
  const [x, y, width, height] = areaOf(view);
  const sharp = (at: number): number => Math.round(at * devicePixelRatio) / devicePixelRatio;
  const thin = 1 / devicePixelRatio;
  for (let at = offset * view.scale; at < width + 1; at += view.scale)
    context.fillRect(sharp(x + at), y, thin, height);
  for (let at = offset * view.scale; at < height + 1; at += view.scale)
    context.fillRect(x, sharp(y + at), width, thin);
}

function paintCells(context: CanvasRenderingContext2D, view: Projection, cells: Terrain): void {
  bitmap.update(cells, shade.value, palette.value);
  const { isHex } = view.layout;
  if (isHex && view.scale >= hexagonsFrom) fillHexagons(context, view, bitmap.pixels);
  else {
    const { top, left, bottom, right } = view.visible();
    context.imageSmoothingEnabled = view.scale * devicePixelRatio < 2;
    context.imageSmoothingQuality = view.scale * devicePixelRatio < 0.5 ? "medium" : "low";
    context.drawImage(
      bitmap.canvas,
      left,
      top,
      right - left + 1,
      bottom - top + 1,
      ...areaOf(view),
    );
  }
  if (view.scale < linesFrom) return;
  context.fillStyle = context.strokeStyle = palette.value.lines;
  if (isHex) strokeHexagons(context, view);
  else strokeSquares(context, view, 0);
}

function paintHolds(context: CanvasRenderingContext2D, view: Projection, wall: ClimbScene): void {
  context.fillStyle = palette.value.free;
  context.fillRect(...areaOf(view));
  context.fillStyle = palette.value.lines;
  if (view.scale >= linesFrom) strokeSquares(context, view, 0.5);
  context.fillStyle = palette.value.ink;
  const radius = Math.max(view.scale / 6, 1);
  const { top, left, bottom, right } = view.visible();
  for (const hold of wall.holds) {
    const cell = cellOfHold(wall, hold);
    if (cell[0] < top || cell[0] > bottom || cell[1] < left || cell[1] > right) continue;
    const { x, y } = view.centreOf(cell);
    if (radius < 2) context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
    else {
      context.beginPath();
      context.arc(x, y, radius, 0, 2 * Math.PI);
      context.fill();
    }
  }
}

export const paintGround: Painter = (context) => {
  if (terrain.value) paintCells(context, projection.value, terrain.value);
  if (climb.value) paintHolds(context, projection.value, climb.value);
};
