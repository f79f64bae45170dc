// Routes a diagram's connectors with libavoid-js. It prints, as JSON, each route's corners and the
// seconds of adding the boxes and routing.
// Usage: node avoid_race.mjs DIAGRAM.json
import { readFileSync } from "node:fs";

import { AvoidLib } from "libavoid-js";

await AvoidLib.load();
const { ConnDirFlag, Router, RouterFlag, RoutingParameter } = AvoidLib.getInstance();
const PINS = {
  N: { classId: 1, x: 0.5, y: 0, directions: ConnDirFlag.ConnDirUp },
  E: { classId: 2, x: 1, y: 0.5, directions: ConnDirFlag.ConnDirRight },
  S: { classId: 3, x: 0.5, y: 1, directions: ConnDirFlag.ConnDirDown },
  W: { classId: 4, x: 0, y: 0.5, directions: ConnDirFlag.ConnDirLeft },
};
const { boxes, connectors, bendCost } = JSON.parse(readFileSync(process.argv[2], "utf8"));

const began = performance.now();
const router = new Router(RouterFlag.OrthogonalRouting);
router.setRoutingParameter(RoutingParameter.segmentPenalty, bendCost);
router.setRoutingParameter(RoutingParameter.shapeBufferDistance, 1);
const shapes = boxes.map(([top, left, bottom, right]) =>
  router.addShape({ x: left, y: top, width: right - left, height: bottom - top }),
);

// Only the ports in use get pins, since each pin adds to the graph that is searched.
const pinned = new Set();
function endAt([box, side]) {
  if (!pinned.has(box + side)) shapes[box].addPin(PINS[side]).setExclusive(false);
  pinned.add(box + side);
  return { shape: shapes[box], pin: PINS[side].classId };
}

const wires = connectors.map(([from, to]) => router.addConnector(endAt(from), endAt(to)));
router.processTransaction();
const routes = wires.map((wire) => wire.displayRoute().map(({ x, y }) => [y, x]));
console.log(JSON.stringify({ routes, seconds: (performance.now() - began) / 1e3 }));
