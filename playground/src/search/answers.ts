// Puts a scene's question to the engine.
import { type Grid, Points, type Route, type RouteTree, type Trip, type Wiring } from "gridroute";

import { portsOf } from "../scene/ports";
import type { ClimbScene, GridScene, Scene } from "../scene/scene";
import { flowOf } from "./flow";
import { gridsOf } from "./grids";
import type { Result } from "./outcome";
import { climbMetric, routeOptionsOf, wireHeading, wireOptionsOf } from "./question";
import { heatShade, plainShade, reachShade } from "./shade";

function askRoute(grid: Grid, scene: GridScene, picture = false): Route {
  return grid.path(scene.start, scene.goal, { ...routeOptionsOf(scene), picture });
}

function askFlow(grid: Grid, scene: GridScene, picture = false): RouteTree {
  return grid.flow(scene.goal, { ...routeOptionsOf(scene), picture });
}

function askWiring(grid: Grid, scene: GridScene, picture = false): Wiring {
  const headings = { leave: wireHeading, arrive: wireHeading } as const;
  const nets = portsOf(scene).map((ports) => ({ ...ports, ...headings }));
  return grid.wires(nets, { ...wireOptionsOf(scene), picture });
}

function askTrip({ holds, top, reach }: ClimbScene, picture = false): Trip {
  const points = new Points(holds.flat());
  const trip = points.hops(
    [0, 0],
    { axis: "y", low: top },
    { reach, metric: climbMetric, picture },
  );
  points.free();
  return trip;
}

function timed<Value>(work: () => Value): [value: Value, milliseconds: number] {
  const began = performance.now();
  return [work(), performance.now() - began];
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
  if (scene.kind === "crowd") {
    const [tree, milliseconds] = timed(() => askFlow(grids.whole, scene));
    const flow = flowOf(tree);
    tree.free();
    const shade = heatShade(grids, tree, flow.highestCost);
    return { outcome: { kind: "flow", flow }, milliseconds, shade };
  }
  const [route, milliseconds] = timed(() => askRoute(grids.whole, scene));
  const shade =
    route.status === "no_route"
      ? reachShade(grids, scene.start, routeOptionsOf(scene))
      : plainShade(grids);
  return { outcome: { kind: "route", route }, milliseconds, shade };
}

/** The answer on its map as SVG, as the command draws it. */
export function pictureOf(scene: Scene): string {
  if (scene.kind === "climb") return askTrip(scene, true).picture ?? "";
  const ask = scene.kind === "diagram" ? askWiring : scene.kind === "crowd" ? askFlow : askRoute;
  return ask(gridsOf(scene).whole, scene, true).picture ?? "";
}
