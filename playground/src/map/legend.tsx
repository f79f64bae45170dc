// The line under the map: what its colours mean, what the cursor is on, and the zoom.
import { computed } from "@preact/signals";
import type { Cell } from "gridroute";
import type { VNode } from "preact";

import { labelOf, pinsOf } from "../scene/items";
import { hasBody, ruleInForce } from "../scene/rule";
import { extentOf, holdAt, isSame, type Scene } from "../scene/scene";
import { contains, costAt, hasCosts, summaryOf, wall } from "../scene/terrain";
import { zoneAt } from "../scene/zones";
import type { Outcome } from "../search/outcome";
import { answer } from "../state/answer";
import { scene } from "../state/work";
import { counted, numberText } from "../words";
import { costRange } from "./ground/bitmap";
import { cursor } from "./view";
import { ViewButtons } from "./view_buttons";

/** By the class of each swatch. A narrow screen has room only for the first few. */
function keysOf(now: Scene, outcome: Outcome | undefined): Record<string, string | false> {
  if (now.kind === "climb") return { hold: "Hold", reach: "Within reach" };
  const rule = ruleInForce(now);
  const route = outcome?.kind === "route" ? outcome.route : undefined;
  return {
    blamed: route?.blocking_zones !== undefined && "To blame",
    reachable: route?.status === "no_route" && "Reachable",
    wall: summaryOf(now.terrain).hasWalls && "Wall",
    cost: hasCosts(now.terrain) && `Cost ${costRange(now.terrain).map(numberText).join(" to ")}`,
    zone: now.zones.length > 0 && now.kind !== "diagram" && "Zone",
    margin: (rule.clearance > 0 || hasBody(rule)) && "No room",
    heat: now.kind === "crowd" && "Near to far",
  };
}

function Keys(): VNode {
  const keys = Object.entries(keysOf(scene.value, answer.value?.outcome)).filter(
    ([, text]) => text,
  );
  return (
    <ul aria-label="Legend">
      {keys.map(([kind, text]) => (
        <li key={kind}>
          <span class={`swatch ${kind}`} />
          {text}
        </li>
      ))}
    </ul>
  );
}

function describe(now: Scene, cell: Cell): string {
  if (now.kind === "climb") {
    const place = holdAt(now, cell);
    return `x ${place[0]}, y ${place[1]}${now.holds.some((hold) => isSame(hold, place)) ? ": hold" : ""}`;
  }
  const cost = costAt(now.terrain, cell);
  const zone = zoneAt(now, cell);
  const things = [
    ...pinsOf(now).flatMap((pin) => (isSame(pin.cell, cell) ? [labelOf(now, pin.item)] : [])),
    ...(zone < 0 ? [] : [labelOf(now, { kind: "zone", index: zone })]),
    cost === wall ? "wall" : `cost ${numberText(cost)}`,
  ];
  return `Row ${cell[0]}, column ${cell[1]}: ${things.join(", ")}`;
}

const position = computed(() => {
  const now = scene.value;
  const cell = cursor.value?.cell;
  if (cell && contains(extentOf(now), cell)) return describe(now, cell);
  return now.kind === "climb"
    ? counted(now.holds.length, "hold")
    : `${extentOf(now).join("×")} cells`;
});
const liveness = computed(() => (cursor.value?.isKeyed ? "polite" : "off"));

export function Legend(): VNode {
  return (
    <div class="legend">
      <Keys />
      <p class="position" aria-live={liveness}>
        {position}
      </p>
      <ViewButtons />
    </div>
  );
}
