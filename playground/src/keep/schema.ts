// What a scene from outside the page must be like: one in a link, or one that was stored.
import type { Cell } from "gridroute";
import * as v from "valibot";

import { longestName, mostHolds, mostOthers, mostZones, ranges } from "../scene/limits";
import { type GridScene, type Hold, isSame, type Scene } from "../scene/scene";
import { contains, longestSide, type Row, shapeOf, wall } from "../scene/terrain";
import { oneLine } from "../words";

type Schema<Value> = v.GenericSchema<unknown, Value>;

export function numberIn({ min, max }: { min: number; max: number }): Schema<number> {
  return v.pipe(v.number(), v.minValue(min), v.maxValue(max));
}

export function wholeIn(range: { min: number; max: number }): Schema<number> {
  return v.pipe(numberIn(range), v.integer());
}

function listOf<Item>(item: Schema<Item>, most: number): Schema<Item[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

function pairOf(part: Schema<number>): Schema<Cell> {
  return v.strictTuple([part, part]);
}

const name = v.pipe(v.string(), v.maxLength(longestName), v.transform(oneLine));
const distance = wholeIn(ranges.distance);
const cell = pairOf(wholeIn({ min: -2 * ranges.distance.max, max: 2 * ranges.distance.max }));
const price = numberIn(ranges.price);

const row = v.custom<Row>(
  (given) =>
    (given instanceof Int8Array || given instanceof Float64Array) &&
    given.every((cost) => cost === wall || (cost >= 0 && cost < Infinity)),
);

/** Like a row, it is checked and not copied, so that the steps of a history go on sharing it. */
const hold = v.custom<Hold>(
  (given) =>
    Array.isArray(given) &&
    given.length === 2 &&
    given.every((part) => Number.isInteger(part) && part >= 0),
);

function fitsTogether({
  kind,
  terrain,
  zones,
  start,
  goal,
  stops,
  links,
  nets,
  rule,
}: GridScene): boolean {
  const shape = shapeOf(terrain);
  const cells = [start, goal, ...stops, ...links.flatMap(({ from, to }) => [from, to])];
  const isRoute = kind === "route";
  return (
    shape[1] <= longestSide &&
    terrain.every((costs) => costs.length === shape[1]) &&
    [
      ...cells,
      ...zones.flatMap(({ shape, anchor, handle }) =>
        shape === "rect" ? [anchor, handle] : [anchor],
      ),
    ].every((each) => contains(shape, each)) &&
    links.every(({ from, to }) => !isSame(from, to)) &&
    nets.every(({ from, to }) => from < zones.length && to < zones.length) &&
    (isRoute || stops.length === 0) &&
    (isRoute || (kind === "crowd" ? rule.moves !== "any" : links.length === 0))
  );
}

const gridScene = v.pipe(
  v.object({
    kind: v.picklist(["route", "crowd", "diagram", "zones", "laser"]),
    title: name,
    terrain: listOf(row, longestSide),
    zones: listOf(
      v.object({
        shape: v.picklist(["rect", "circle", "diamond"]),
        name,
        anchor: cell,
        handle: cell,
      }),
      mostZones,
    ),
    start: cell,
    goal: cell,
    stops: listOf(cell, mostOthers),
    links: listOf(
      v.object({ from: cell, to: cell, cost: price, bothWays: v.boolean() }),
      mostOthers,
    ),
    nets: listOf(v.object({ from: distance, to: distance, name }), mostOthers),
    rule: v.object({
      moves: v.picklist([4, 8, 16, "hex", "any"]),
      corners: v.picklist(["never", "one-side", "always"]),
      minimize: v.picklist(["cost", "bends", "cost,bends", "bends,cost"]),
      bendCost: price,
      clearance: numberIn(ranges.clearance),
      body: pairOf(wholeIn(ranges.body)),
      crossingCost: price,
      spacing: wholeIn(ranges.spacing),
    }),
  }),
  v.check((scene) => fitsTogether(scene)),
);

const climbScene = v.pipe(
  v.object({
    kind: v.literal("climb"),
    title: name,
    holds: listOf(hold, mostHolds),
    width: distance,
    top: distance,
    reach: wholeIn(ranges.reach),
  }),
  v.check(({ holds, width, top }) => holds.every(([x, y]) => x <= width && y <= top)),
);

export const sceneSchema: Schema<Scene> = v.union([gridScene, climbScene]);
