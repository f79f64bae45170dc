// The ends, the stops and the links.
import type { VNode } from "preact";

import { isItem, type Item, pinsOf } from "../../scene/items";
import type { GridScene, Link } from "../../scene/scene";
import { selection } from "../../state/work";
import { gap, type Point } from "../projection";
import { projection, stageSize } from "../view";
import { arrowHead } from "./paths";

interface MarkerProps {
  item: Item;
  at: Point;
}

function markerRadius({ kind }: Item): number {
  const radius = Math.max(
    stageSize.value.width < 500 ? 9 : 11,
    Math.min(projection.value.scale * 0.4, 18),
  );
  return kind === "link" ? 0.6 * radius : radius;
}

export function Marker({ item, at }: MarkerProps): VNode {
  const { kind, index } = item;
  const radius = markerRadius(item);
  const text = kind === "stop" ? index + 1 : kind === "link" ? "" : kind.charAt(0).toUpperCase();
  const rounding = kind === "goal" ? radius / 3 : radius;
  return (
    <g
      class={`marker ${kind}${isItem(selection.value, kind, index) ? " selected" : ""}`}
      transform={`translate(${at.x} ${at.y})`}
    >
      <rect x={-radius} y={-radius} width={2 * radius} height={2 * radius} rx={rounding} />
      <text font-size={1.15 * radius}>{text}</text>
    </g>
  );
}

function LinkArc({ link, isUsed }: { link: Link; isUsed: boolean }): VNode {
  const [a, b] = [projection.value.centreOf(link.from), projection.value.centreOf(link.to)];
  const bulge = { x: (a.x + b.x) / 2 + (b.y - a.y) / 5, y: (a.y + b.y) / 2 - (b.x - a.x) / 5 };
  const share = markerRadius({ kind: "link", index: 0 }) / Math.max(gap(b, bulge), 1);
  const tip = { x: b.x + (bulge.x - b.x) * share, y: b.y + (bulge.y - b.y) * share };
  return (
    <g class={isUsed ? "arc used" : "arc"}>
      <path d={`M${a.x} ${a.y}Q${bulge.x} ${bulge.y} ${b.x} ${b.y}`} />
      {!link.bothWays && <path class="head" d={arrowHead(bulge, tip, 13)} />}
    </g>
  );
}

interface Props {
  scene: GridScene;
  /** Whether the route takes the link. */
  isUsed: (link: Link) => boolean;
}

export function Pins({ scene, isUsed }: Props): VNode {
  const fixedEnds = (scene.kind === "zones" ? (["start", "goal"] as const) : []).map((kind) => ({
    item: { kind, index: 0 },
    cell: scene[kind],
  }));
  return (
    <g>
      {scene.links.map((link, i) => (
        <LinkArc key={i} link={link} isUsed={isUsed(link)} />
      ))}
      {[...fixedEnds, ...pinsOf(scene)]
        .map(({ item, cell }, i) => (
          <Marker key={i} item={item} at={projection.value.centreOf(cell)} />
        ))
        .reverse()}
    </g>
  );
}
