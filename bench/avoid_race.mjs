// Routes a diagram's connectors with libavoid-js, several times over. It prints, as JSON, each
// route's corners and each run's seconds of adding the boxes, routing and nudging.
// Usage: node avoid_race.mjs DIAGRAM.json
import { readFileSync } from "node:fs";

import { AvoidLib } from "libavoid-js";

await AvoidLib.load();
const { ConnDirFlag, Router, RouterFlag, RoutingParameter } = AvoidLib.getInstance();
const diagram = JSON.parse(readFileSync(process.argv[2], "utf8"));

function pinAt([box, side, offset]) {
  const [top, left, bottom, right] = diagram.boxes[box];
  const [x, y] = [offset / (right - left), offset / (bottom - top)];
  return {
    N: { x, y: 0, directions: ConnDirFlag.ConnDirUp },
    E: { x: 1, y, directions: ConnDirFlag.ConnDirRight },
    S: { x, y: 1, directions: ConnDirFlag.ConnDirDown },
    W: { x: 0, y, directions: ConnDirFlag.ConnDirLeft },
  }[side];
}

function route(router) {
  router.setRoutingParameter(RoutingParameter.segmentPenalty, diagram.bendCost);
  router.setRoutingParameter(RoutingParameter.crossingPenalty, diagram.crossingCost);
  router.setRoutingParameter(RoutingParameter.shapeBufferDistance, 1);
  router.setRoutingParameter(RoutingParameter.idealNudgingDistance, 1);
  const shapes = diagram.boxes.map(([top, left, bottom, right]) =>
    router.addShape({ x: left, y: top, width: right - left, height: bottom - top }),
  );

  // Only the ports in use get pins, since each pin adds to the graph that is searched.
  const classes = new Map();
  function endAt(port) {
    const [shape, key] = [shapes[port[0]], port.join()];
    if (!classes.has(key)) {
      classes.set(key, classes.size + 1);
      shape.addPin({ classId: classes.size, ...pinAt(port) }).setExclusive(false);
    }
    return { shape, pin: classes.get(key) };
  }

  const wires = diagram.connectors.map(([from, to]) => router.addConnector(endAt(from), endAt(to)));
  router.processTransaction();
  return wires.map((wire) => wire.displayRoute().map(({ x, y }) => [y, x]));
}

let routes = [];
const seconds = [];
while (seconds.length < diagram.runs) {
  const began = performance.now();
  const router = new Router(RouterFlag.OrthogonalRouting);
  routes = route(router);
  seconds.push((performance.now() - began) / 1e3);
  router.delete();
}
console.log(JSON.stringify({ routes, seconds }));
