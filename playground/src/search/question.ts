// A scene in the engine's words. The worker asks exactly this, and the snippets spell it out.
import type { Cell, Rule as EngineRule, Shape, Zone as EngineZone } from "gridroute";

import { type Ports, portsOf } from "../scene/ports";
import { hasBody, ruleInForce, whySmoothed } from "../scene/rule";
import {
  type ClimbScene,
  defaultRule,
  type GridScene,
  type Hold,
  type Link,
  type Rule,
  type Zone,
} from "../scene/scene";
import { boxOf, radiusOf } from "../scene/zones";

/** The numbers that follow a zone's shape. */
export function numbersOf(zone: Zone): number[] {
  if (zone.shape !== "rect") return [...zone.anchor, radiusOf(zone)];
  const { top, left, bottom, right } = boxOf(zone);
  return [top, left, bottom, right];
}

function engineZone(zone: Zone): EngineZone {
  return { [zone.shape]: numbersOf(zone), ...(zone.name && { name: zone.name }) } as EngineZone;
}

/** What a grid has beside its cells. Here and below, what has its default value is left out. */
export interface Features {
  zones?: EngineZone[];
  links?: readonly Link[];
  clearance?: number;
  body?: Shape;
}

export function featuresOf(scene: GridScene): Features {
  const { zones, links } = scene;
  const rule = ruleInForce(scene);
  return {
    ...(zones.length > 0 && { zones: zones.map(engineZone) }),
    ...(links.length > 0 && { links }),
    ...(rule.clearance > 0 && { clearance: rule.clearance }),
    ...(hasBody(rule) && { body: rule.body }),
  };
}

function changed<Name extends keyof Rule>(
  scene: GridScene,
  ...names: Name[]
): Partial<Pick<Rule, Name>> {
  const rule = ruleInForce(scene);
  const entries = names
    .filter((name) => rule[name] !== defaultRule[name])
    .map((name) => [name, rule[name]]);
  return Object.fromEntries(entries) as Partial<Pick<Rule, Name>>;
}

export type RouteOptions = Pick<
  EngineRule,
  "moves" | "corners" | "minimize" | "bendCost" | "smooth"
> & {
  via?: readonly Cell[];
};

/** For a route, and for a flow. */
export function routeOptionsOf(scene: GridScene): RouteOptions {
  return {
    ...changed(scene, "moves", "corners", "minimize", "bendCost"),
    ...(whySmoothed(scene) !== undefined && { moves: 16, smooth: true }),
    ...(scene.stops.length > 0 && { via: scene.stops }),
  };
}

export type WireOptions = Partial<Pick<Rule, "bendCost" | "crossingCost" | "spacing">> & {
  margin: number;
};

export function wireOptionsOf(scene: GridScene): WireOptions {
  return { ...changed(scene, "bendCost", "crossingCost", "spacing"), margin: 1 };
}

/** Every wire leaves its box, and arrives at the next, heading east. */
export const wireHeadings = { leave: "E", arrive: "E" } as const;

export function netsOf(scene: GridScene): (Ports & typeof wireHeadings)[] {
  return portsOf(scene).map((ports) => ({ ...ports, ...wireHeadings }));
}

export interface Climb {
  start: Hold;
  goal: { axis: "y"; low: number };
  /** The same goal, as the command and Python take it. */
  goalText: string;
  options: { reach: number; metric: "chebyshev" };
}

export function climbOf({ top, reach }: ClimbScene): Climb {
  const options = { reach, metric: "chebyshev" } as const;
  return { start: [0, 0], goal: { axis: "y", low: top }, goalText: `y>=${top}`, options };
}
