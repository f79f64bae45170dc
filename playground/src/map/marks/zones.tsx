// The zones, or the boxes of a diagram.
import { computed } from "@preact/signals";
import type { VNode } from "preact";

import { boxOf, gripsOf, middleOf, overlaps } from "../../scene/zones";
import { answer } from "../../state/answer";
import { scene, selection } from "../../state/work";
import { projection } from "../view";
import { Label } from "./label";
import { boxOutline, zoneOutline } from "./paths";

const mostLabels = 100;
const gripSize = 9;

// Thousands of zones are drawn again only when one of these changes.
const none: readonly never[] = [];
const zones = computed(() => (scene.value.kind === "climb" ? none : scene.value.zones));
const areBoxes = computed(() => scene.value.kind === "diagram");
const blamed = computed(() => {
  const outcome = answer.value?.outcome;
  return outcome?.kind === "route" ? (outcome.route.blocking_zones ?? none) : none;
});

export function Zones(): VNode {
  const view = projection.value;
  const seen = view.visible();
  const culprits = new Set(blamed.value);
  const shown = zones.value
    .map((zone, index) => ({ zone, index, box: boxOf(zone), isBlamed: culprits.has(index) }))
    .filter(({ box }) => overlaps(box, seen));
  const outlines = (areBlamed: boolean): string =>
    shown
      .map(({ zone, isBlamed }) => (isBlamed === areBlamed ? zoneOutline(view, zone) : ""))
      .join("");
  const named = shown.filter(
    ({ zone, box, isBlamed }) =>
      (zone.name !== "" || isBlamed) && (box.right - box.left + 1) * view.scale > 24,
  );
  return (
    <g>
      <clipPath id="map-area">
        <path d={boxOutline(view, seen)} />
      </clipPath>
      <g clip-path="url(#map-area)">
        <path class={areBoxes.value ? "boxes" : "zones"} d={outlines(false)} />
        {culprits.size > 0 && <path class="zones blamed" d={outlines(true)} />}
      </g>
      {named.slice(0, mostLabels).map(({ zone, index, isBlamed }) => (
        <Label
          key={index}
          at={view.pointOf(middleOf(zone))}
          text={zone.name || String(index)}
          kind={isBlamed ? "blamed" : ""}
        />
      ))}
    </g>
  );
}

export function Grips(): VNode | null {
  const view = projection.value;
  const zone = selection.value?.kind === "zone" && zones.value[selection.value.index];
  if (!zone) return null;
  return (
    <g class="grips">
      <path d={zoneOutline(view, zone)} />
      {gripsOf(zone).map(({ place }, i) => {
        const { x, y } = view.pointOf(place);
        return (
          <rect
            key={i}
            x={x - gripSize / 2}
            y={y - gripSize / 2}
            width={gripSize}
            height={gripSize}
            rx={2}
          />
        );
      })}
    </g>
  );
}
