// The outline of what the next press would touch, and the line of a wire that is being drawn.
import type { VNode } from "preact";

import { gesture } from "../../editing/gesture";
import { isBrush, tool } from "../../editing/tools";
import { brushCorner, contains } from "../../scene/terrain";
import { settings } from "../../state/settings";
import { cursor, projection } from "../view";
import { routeLine } from "./paths";

/** In pixels. The keyboard's cursor must show however small the cells are. */
const smallestKeyed = 28;

function Outline(): VNode | null {
  const view = projection.value;
  if (!cursor.value) return null;
  const { cell, isKeyed, canGrab } = cursor.value;
  const isShown = isKeyed || (!canGrab && tool.value !== "move");
  if (!isShown || !contains(view.layout.shape, cell)) return null;
  const size = isBrush(tool.value) ? settings.value.brushSize : 1;
  const [top, left] = brushCorner(cell, size);
  const middle = (size - 1) / 2;
  const { x, y } = size === 1 ? view.centreOf(cell) : view.pointOf([top + middle, left + middle]);
  const least = isKeyed ? smallestKeyed : 0;
  const [width, height] = [
    Math.max(size * view.scale, least),
    Math.max(size * view.rowHeight, least),
  ];
  const kind = isKeyed ? (gesture.value ? "keyed pressed" : "keyed") : "";
  return (
    <rect
      class={`cursor ${kind}`}
      x={x - width / 2}
      y={y - height / 2}
      width={width}
      height={height}
      rx={2}
    />
  );
}

export function Cursor(): VNode {
  const { edit, first, last } = gesture.value ?? {};
  return (
    <g>
      {edit?.isTie && first && last && (
        <path class="tie" d={routeLine(projection.value, [first, last])} />
      )}
      <Outline />
    </g>
  );
}
