// The controls of the rule, for each kind of scene.
import type { VNode } from "preact";

import { Choice } from "../controls/choice";
import { NumberField, type Options, SelectField } from "../controls/fields";
import { Section } from "../controls/section";
import { judgesReach } from "../judge/inputs";
import { ranges } from "../scene/limits";
import { isFixed, noLinesForCrowds, ruleInForce, whyNot, whySmoothed } from "../scene/rule";
import type { ClimbScene, GridScene, Rule } from "../scene/scene";
import { commit, present } from "../state/work";

const moves = [
  { value: 4, label: "4" },
  { value: 8, label: "8" },
  { value: 16, label: "16" },
  { value: "hex", label: "Hexagons" },
  { value: "any", label: "Any angle" },
] as const;

const corners: Options<Rule["corners"]> = [
  ["never", "Never cut"],
  ["one-side", "Cut past one wall"],
  ["always", "Cut between walls"],
];

const objectives: Options<Rule["minimize"]> = [
  ["cost", "Least cost"],
  ["cost,bends", "Cost, then bends"],
  ["bends", "Fewest bends"],
  ["bends,cost", "Bends, then cost"],
];

interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

/** Typing a number is one step of the history, and each other choice is one of its own. */
function bound<Name extends keyof Rule>(scene: GridScene, name: Name): Bound<Rule[Name]> {
  const field = name === "moves" || name === "corners" || name === "minimize" ? undefined : name;
  return {
    value: ruleInForce(scene)[name],
    onChange: (value) => commit({ ...scene, rule: { ...scene.rule, [name]: value } }, field),
  };
}

function Body({ scene }: { scene: GridScene }): VNode {
  const { value, onChange } = bound(scene, "body");
  const shared = { ...ranges.body, whyNot: whyNot(scene, "body") };
  return (
    <div class="pair">
      <NumberField
        label="Body rows"
        {...shared}
        value={value[0]}
        onChange={(rows) => onChange([rows, value[1]])}
      />
      <NumberField
        label="Body columns"
        {...shared}
        value={value[1]}
        onChange={(cols) => onChange([value[0], cols])}
      />
    </div>
  );
}

function RouteRule({ scene }: { scene: GridScene }): VNode {
  const obstacle = whySmoothed(scene);
  const options = moves.map((option) => ({
    ...option,
    whyNot:
      scene.kind === "crowd" && option.value === "any" ? noLinesForCrowds : whyNot(scene, "moves"),
  }));
  return (
    <div class={isFixed(scene) ? "fields fixed" : "fields"}>
      <div class="field">
        <span aria-hidden="true">Moves</span>
      </div>
      <Choice<Rule["moves"]> label="Moves" options={options} {...bound(scene, "moves")}>
        {obstacle && (
          <p class="remark">
            With {obstacle}, the line is a smoothed route, and may not be the best.
          </p>
        )}
      </Choice>
      {isFixed(scene) && (
        <button
          type="button"
          onClick={() =>
            commit({ ...scene, kind: "route", title: "Free map", rule: ruleInForce(scene) })
          }
        >
          Edit this map freely
        </button>
      )}
      <SelectField
        label="Corners"
        options={corners}
        whyNot={whyNot(scene, "corners")}
        {...bound(scene, "corners")}
      />
      <SelectField
        label="Objective"
        options={objectives}
        whyNot={whyNot(scene, "minimize")}
        {...bound(scene, "minimize")}
      />
      <NumberField
        label="Bend cost"
        {...ranges.price}
        step={0.5}
        whyNot={whyNot(scene, "bendCost")}
        {...bound(scene, "bendCost")}
      />
      <NumberField
        label="Clearance"
        {...ranges.clearance}
        step={0.5}
        whyNot={whyNot(scene, "clearance")}
        {...bound(scene, "clearance")}
      />
      <Body scene={scene} />
    </div>
  );
}

function WireRule({ scene }: { scene: GridScene }): VNode {
  return (
    <div class="fields">
      <NumberField label="Bend cost" {...ranges.price} step={0.5} {...bound(scene, "bendCost")} />
      <NumberField
        label="Crossing cost"
        {...ranges.price}
        step={0.5}
        {...bound(scene, "crossingCost")}
      />
      <NumberField label="Spacing" {...ranges.spacing} {...bound(scene, "spacing")} />
    </div>
  );
}

function ClimbRule({ scene }: { scene: ClimbScene }): VNode {
  return (
    <div class="fields">
      <NumberField
        label="Reach"
        {...ranges.reach}
        value={scene.reach}
        onChange={(reach) => commit({ ...scene, reach }, "reach")}
      />
      {scene.reach !== judgesReach && (
        <p class="remark">The judge’s reach is {judgesReach}, so its answer may differ.</p>
      )}
    </div>
  );
}

export function RulePanel(): VNode {
  const scene = present.value;
  return (
    <Section title="Rule">
      {scene.kind === "climb" ? (
        <ClimbRule scene={scene} />
      ) : scene.kind === "diagram" ? (
        <WireRule scene={scene} />
      ) : (
        <RouteRule scene={scene} />
      )}
    </Section>
  );
}
