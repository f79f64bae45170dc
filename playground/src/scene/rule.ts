// Which parts of the rule apply to a scene, and why the others do not.
import { defaultRule, type GridScene, type Rule } from "./scene";
import { hasCosts } from "./terrain";

export type Control = "moves" | "corners" | "minimize" | "bendCost" | "clearance" | "body";

export function isFixed({ kind }: GridScene): boolean {
  return kind === "zones" || kind === "laser";
}

export const noLinesForCrowds = "A flow field is made of steps, so it has no lines at any angle.";

/** Why the control does not apply, or nothing if it does. */
export function whyNot(scene: GridScene, control: Control): string | undefined {
  const { moves } = scene.rule;
  if (isFixed(scene)) return "The judge’s problem fixes the rule.";
  switch (control) {
    case "corners":
      if (moves === 4) return "Only a diagonal step can cut a corner.";
      if (moves === "hex") return "Hexagons have no corners to cut.";
      return moves === "any" ? "A line may touch a corner, but never cut it." : undefined;
    case "minimize":
    case "bendCost":
      if (scene.kind === "crowd") return "A flow field does not count bends.";
      return moves === "any" ? "The bends of a line have no price." : undefined;
    case "body":
      return moves === "hex" ? "A body is made of squares." : undefined;
    default:
      return undefined;
  }
}

/** The scene's rule, with the default for each control that does not apply. */
export function ruleInForce(scene: GridScene): Rule {
  const { bendCost, crossingCost, spacing } = scene.rule;
  if (scene.kind === "zones") return defaultRule;
  if (scene.kind === "laser") return { ...defaultRule, minimize: "bends" };
  if (scene.kind === "diagram") return { ...defaultRule, bendCost, crossingCost, spacing };
  const value = <Name extends Control>(name: Name): Rule[Name] =>
    (whyNot(scene, name) ? defaultRule : scene.rule)[name];
  return {
    ...defaultRule,
    moves: value("moves"),
    corners: value("corners"),
    minimize: value("minimize"),
    bendCost: value("bendCost"),
    clearance: value("clearance"),
    body: value("body"),
  };
}

export function hasBody({ body: [rows, cols] }: Rule): boolean {
  return rows * cols > 1;
}

/** What rules out the shortest line, so that a route at any angle is a smoothed one. */
export function whySmoothed(scene: GridScene): string | undefined {
  const rule = ruleInForce(scene);
  if (rule.moves !== "any") return undefined;
  if (hasCosts(scene.terrain)) return "costs";
  if (scene.links.length > 0) return "links";
  return hasBody(rule) ? "a body" : undefined;
}
