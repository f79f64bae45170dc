import type { VNode } from "preact";

import type { Point } from "../projection";

interface Props {
  at: Point;
  text: string;
  kind?: string;
}

const longest = 24;

export function Label({ at, text, kind = "" }: Props): VNode {
  return (
    <text class={`label ${kind}`} x={at.x} y={at.y}>
      {text.length > longest ? `${text.slice(0, longest - 1).toWellFormed()}…` : text}
    </text>
  );
}
