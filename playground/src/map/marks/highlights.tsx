// What every kind of answer is drawn with.
import type { Cell } from "gridroute";
import type { VNode } from "preact";

import { clamp } from "../../helpers";
import { projection } from "../view";
import { Label } from "./label";

/** A line with a rim, which sets it off from whatever it crosses. */
export function Trail({ d, kind }: { d: string; kind: string }): VNode {
  const width = clamp(projection.value.scale / 3, 2.75, 6);
  return (
    <g class={`trail ${kind}`}>
      <path class="rim" d={d} stroke-width={width + 3} />
      <path d={d} stroke-width={width} />
    </g>
  );
}

export function Ring({ cell, text, kind }: { cell: Cell; text: string; kind: string }): VNode {
  const { x, y } = projection.value.centreOf(cell);
  const radius =
    kind === "pinch"
      ? Math.max(projection.value.scale * 1.2, 14)
      : Math.max(projection.value.scale / 2, 6);
  return (
    <g class={`ring ${kind}`}>
      <circle class="rim" cx={x} cy={y} r={radius} />
      <circle cx={x} cy={y} r={radius} />
      <Label
        at={{ x, y: y > radius + 24 ? y - radius - 11 : y + radius + 11 }}
        text={text}
        kind={kind}
      />
    </g>
  );
}
