// The ground as hexagons, where they are large enough to be told from squares.
import type { Projection } from "../projection";
import { cssOf } from "./palette";

/** Adds the line along the tops (`side` −1) or the bottoms (1) of a row's cells, in either direction. */
function zigzag(
  path: CanvasPath,
  view: Projection,
  row: number,
  from: number,
  to: number,
  side: number,
): void {
  const { x, y } = view.centreOf([row, from]);
  const half = (view.scale / 2) * (to < from || (to === from && side > 0) ? -1 : 1);
  const third = (side * view.rowHeight) / 3;
  for (let i = 0; i <= 2 * Math.abs(to - from) + 2; ++i)
    path.lineTo(x + (i - 1) * half, y + third * (1 + (i & 1)));
}

/** Each run of one colour is one shape. */
export function fillHexagons(
  context: CanvasRenderingContext2D,
  view: Projection,
  pixels: Uint32Array,
): void {
  const { top, left, bottom, right } = view.visible();
  const [, cols] = view.layout.shape;
  for (let row = top; row <= bottom; ++row) {
    for (let first = left, last = left; first <= right; first = ++last) {
      const pixel = pixels[row * cols + first] ?? 0;
      while (last < right && pixels[row * cols + last + 1] === pixel) ++last;
      context.beginPath();
      zigzag(context, view, row, first, last, -1);
      zigzag(context, view, row, last, first, 1);
      context.fillStyle = cssOf(pixel);
      context.fill();
    }
  }
}

export function strokeHexagons(context: CanvasRenderingContext2D, view: Projection): void {
  const { top, left, bottom, right } = view.visible();
  for (let row = top; row <= bottom; ++row) {
    context.beginPath();
    zigzag(context, view, row, left, right, -1);
    for (let col = left; col <= right; ++col) {
      const { x, y } = view.centreOf([row, col - 0.5]);
      context.moveTo(x, y - view.rowHeight / 3);
      context.lineTo(x, y + view.rowHeight / 3);
    }
    context.stroke();
  }
}
