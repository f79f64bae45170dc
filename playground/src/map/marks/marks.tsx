// All that is drawn over the ground, from the bottom up.
import type { VNode } from "preact";

import { answer } from "../../state/answer";
import { scene } from "../../state/work";
import { ClimbEnds, TripMarks } from "./climb";
import { Cursor } from "./cursor";
import { Pins } from "./pins";
import { RouteMarks, takes } from "./route";
import { Wires } from "./wires";
import { Grips, Zones } from "./zones";

function AnswerMarks(): VNode | null {
  if (!answer.value) return null;
  const { scene: asked, outcome } = answer.value;
  if (asked.kind === "climb")
    return outcome.kind === "trip" ? <TripMarks scene={asked} trip={outcome.trip} /> : null;
  if (outcome.kind === "route") return <RouteMarks scene={asked} route={outcome.route} />;
  return outcome.kind === "wiring" ? <Wires wiring={outcome.wiring} /> : null;
}

function Ends(): VNode {
  if (scene.value.kind === "climb") return <ClimbEnds scene={scene.value} />;
  const outcome = answer.value?.outcome;
  return (
    <Pins
      scene={scene.value}
      isUsed={(link) => outcome?.kind === "route" && takes(outcome.route, link)}
    />
  );
}

export function Marks(): VNode {
  return (
    <svg aria-hidden="true">
      <Zones />
      <AnswerMarks />
      <Ends />
      <Grips />
      <Cursor />
    </svg>
  );
}
