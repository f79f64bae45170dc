// Routes and their explanations, as plain objects.
import { cellSize, cellsAt } from "../cells.js";
import { flag, isAbsent, number } from "../checks.js";
import type { Pointer } from "../engine/functions.js";
import { engine, heap } from "../engine/instance.js";
import { out, pointerAt } from "../engine/scope.js";
import { Struct } from "../engine/struct.js";
import { GridrouteError } from "../errors.js";
import type { Explanation, Pose, Route } from "../results.js";
import { type Between, type Drawing, type Question, wantsPicture } from "./question.js";

/** What to give beside a route. */
export interface RouteExtras extends Drawing {
  /** Say why, if no goal is reached. That is the default for one route, and not for a batch. */
  explain?: boolean;
  /** List every cell of the route. */
  cells?: boolean;
  /** Give a pose after each such length along the route. */
  poses?: number;
}

export const extraNames = ["explain", "cells", "poses", "picture"];

const poseStruct = new Struct({ x: "double", y: "double", yaw: "double" });
/** Those of a `gr_route`. */
const offsets = {
  cost: 8,
  length: 16,
  steps: 24,
  bends: 32,
  waypoints: 40,
  lineCount: 52,
  jumpCount: 60,
};
const status = { found: 0, timedOut: 5 };

/**
 * The most usual answer is a route of steps that is found, in cells, between two ends and with
 * nothing more to say. Going by way of JSON would take longer than finding it.
 */
function usualRouteAt(route: Pointer): Route | undefined {
  const { data } = heap;
  if (data.getInt32(route, true) !== status.found) return undefined;
  if (pointerAt(route + offsets.lineCount) + pointerAt(route + offsets.jumpCount) > 0)
    return undefined;
  return {
    status: "found",
    cost: data.getFloat64(route + offsets.cost, true),
    length: data.getFloat64(route + offsets.length, true),
    steps: pointerAt(route + offsets.steps) + 2 ** 32 * pointerAt(route + offsets.steps + 4),
    bends: pointerAt(route + offsets.bends),
    waypoints: cellsAt(route + offsets.waypoints),
  };
}

/** Either the route or the explanation may be 0. */
function reportOf(
  question: Question,
  route: Pointer,
  why: Pointer,
  hasSeveralEnds: boolean,
): Route {
  const { scope, grid, rule, state } = question;
  const report = scope.json(
    engine.js_route_json(grid, route, why, rule, Number(hasSeveralEnds), out),
  ) as Route;
  if (report.blocking_zones)
    report.blocking_zones = report.blocking_zones.map((zone) => state.zoneId(zone));
  return report;
}

function posesOf({ scope, grid, world }: Question, route: Pointer, spacing: number): Pose[] {
  const poses = scope.result(engine.gr_grid_poses(grid, route, spacing, Number(world), out));
  const length = pointerAt(poses + 4);
  return Array.from({ length }, (_, i) => poseStruct.read(pointerAt(poses) + i * poseStruct.size));
}

/** `explains` is the default for the option `explain`. */
export function routeOf(
  question: Question,
  route: Pointer,
  { starts, goals }: Between,
  extras: RouteExtras,
  explains: boolean,
): Route {
  const { scope, grid } = question;
  const ended = heap.data.getInt32(route, true);
  let why = 0;
  if (
    flag(extras.explain ?? explains, "explain") &&
    ended !== status.found &&
    ended !== status.timedOut
  ) {
    why = scope.result(
      engine.js_explain_route(grid, route, ...question.partsFor({ starts, goals }), out),
    );
  }
  const hasSeveralEnds = starts.count > 1 || goals.count > 1;
  const mayBeUsual = !hasSeveralEnds && !question.world && !question.mayEscape;
  const report =
    (mayBeUsual ? usualRouteAt(route) : undefined) ??
    reportOf(question, route, why, hasSeveralEnds);
  if (flag(extras.cells, "cells") && report.waypoints) {
    report.cells = cellsAt(scope.result(engine.gr_route_cells(route, out)));
  }
  if (!isAbsent(extras.poses) && report.waypoints) {
    report.poses = posesOf(question, route, number(extras.poses, "poses"));
  }
  if (wantsPicture(extras)) {
    report.picture = question.draw({ starts, goals, route, explanation: why }, extras.picture);
  }
  return report;
}

export function explanationOf(question: Question, { starts, goals }: Between): Explanation {
  const { scope, grid } = question;
  const why = scope.result(
    engine.gr_grid_explain(grid, ...question.partsFor({ starts, goals }), out),
  );
  return reportOf(question, 0, why, false) as Explanation;
}

/** The routes between the ends pair by pair. A single start or goal serves for all. */
export function batchOf(
  question: Question,
  { starts, goals }: Between,
  extras: RouteExtras,
): Route[] {
  const { scope, grid, rule } = question;
  const count = starts.count === 1 ? goals.count : starts.count;
  if (goals.count !== count && goals.count !== 1) {
    const message = `there are ${starts.count} starts but ${goals.count} goals`;
    throw new GridrouteError("shape_mismatch", message);
  }
  const querySize = 2 * cellSize + 8;
  const queries = scope.allocate(count * querySize);
  const ends = Array.from({ length: count }, (_, i) => {
    const query = queries + i * querySize;
    const start = starts.first + (i % starts.count) * cellSize;
    const goal = goals.first + (i % goals.count) * cellSize;
    heap.bytes.copyWithin(query, start, start + cellSize);
    heap.bytes.copyWithin(query + cellSize, goal, goal + cellSize);
    heap.bytes.fill(0, query + 2 * cellSize, query + querySize);
    return { starts: { first: start, count: 1 }, goals: { first: goal, count: 1 } };
  });
  const routes = pointerAt(
    scope.result(engine.gr_grid_paths(grid, queries, count, rule, question.call(), out)),
  );
  return ends.map((between, i) =>
    routeOf(question, pointerAt(routes + 4 * i), between, extras, false),
  );
}

export function matrixOf(question: Question, { starts, goals }: Between): Float64Array[] {
  const { scope, grid } = question;
  const matrix = scope.result(
    engine.gr_grid_matrix(grid, ...question.partsFor({ starts, goals }), out),
  );
  return Array.from({ length: starts.count }, (_, row) =>
    new Float64Array(
      heap.bytes.buffer,
      pointerAt(matrix) + 8 * row * goals.count,
      goals.count,
    ).slice(),
  );
}
