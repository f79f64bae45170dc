// Puts a scene's question to the engine.
import { type Grid, Points, type Route, type RouteTree, type Trip, type Wiring } from "gridroute";

import type { ClimbScene, GridScene, Scene } from "../scene/scene";
import { cellOfPlace } from "../scene/terrain";
import { flowOf } from "./flow";
import { type Grids, gridsOf } from "./grids";
import type { Result } from "./outcome";
import { climbOf, netsOf, routeOptionsOf, wireOptionsOf } from "./question";
import { heatShade, plainShade, reachShade } from "./shade";

function askRoute(grid: Grid, scene: GridScene, picture = false): Route {
  return grid.path(scene.start, scene.goal, { ...routeOptionsOf(scene), picture });
}

function askFlow(grid: Grid, scene: GridScene, picture = false): RouteTree {
  return grid.flow(scene.goal, { ...routeOptionsOf(scene), picture });
}

function askWiring(grid: Grid, scene: GridScene, picture = false): Wiring {
  return grid.wires(netsOf(scene), { ...wireOptionsOf(scene), picture });
}

function askTrip(scene: ClimbScene, picture = false): Trip {
  const { start, goal, options } = climbOf(scene);
  const points = new Points(scene.holds.flat());
  const trip = points.hops(start, goal, { ...options, picture });
  points.free();
  return trip;
}

function timed<Value>(work: () => Value): [value: Value, milliseconds: number] {
  const began = performance.now();
  return [work(), performance.now() - began];
}

function routeResult(grids: Grids, scene: GridScene): Result {
  const [route, milliseconds] = timed(() => askRoute(grids.whole, scene));
  const shade =
    route.status === "no_route"
      ? reachShade(grids, scene.start, routeOptionsOf(scene))
      : plainShade(grids);
  return { outcome: { kind: "route", route }, milliseconds, shade };
}

/** A blocked goal has no flow. A route to it from any free cell then gives the reason. */
function flowResult(grids: Grids, scene: GridScene): Result {
  const grid = grids.whole;
  if (grid.isBlocked(scene.goal)) {
    const free = grid.blocked().indexOf(0);
    return routeResult(grids, {
      ...scene,
      start: free < 0 ? scene.goal : cellOfPlace(grid.shape, free),
    });
  }
  const [tree, milliseconds] = timed(() => askFlow(grid, scene));
  const flow = flowOf(tree);
  const shade = heatShade(grids, tree, flow.highestCost);
  tree.free();
  return { outcome: { kind: "flow", flow }, milliseconds, shade };
}

export function resultOf(scene: Scene): Result {
  if (scene.kind === "climb") {
    const [trip, milliseconds] = timed(() => askTrip(scene));
    return { outcome: { kind: "trip", trip }, milliseconds };
  }
  const grids = gridsOf(scene);
  if (scene.kind === "diagram") {
    const [wiring, milliseconds] = timed(() => askWiring(grids.whole, scene));
    return { outcome: { kind: "wiring", wiring }, milliseconds };
  }
  return scene.kind === "crowd" ? flowResult(grids, scene) : routeResult(grids, scene);
}

/** The answer on its map as SVG, as the command draws it. */
export function pictureOf(scene: Scene): string {
  if (scene.kind === "climb") return askTrip(scene, true).picture ?? "";
  const ask = scene.kind === "diagram" ? askWiring : scene.kind === "crowd" ? askFlow : askRoute;
  return ask(gridsOf(scene).whole, scene, true).picture ?? "";
}
