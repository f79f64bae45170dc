// Answers a Moving AI scenario with l1-path-finder. It prints, as JSON, each route's length (null
// for none) and the seconds of preparing and of searching.
// Usage: node l1_race.mjs MAP SCENARIO [ROUNDS]
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";

import { readQueries, readWalls, timed } from "./scenarios.mjs";

const rows = readWalls(process.argv[2]);
const walls = ndarray(Uint8Array.from(rows.flat()), [rows.length, rows[0].length]);
const queries = readQueries(process.argv[3]);

const result = timed(
  Number(process.argv[4] ?? 1),
  () => createPlanner(walls),
  (planner) => ({ lengths: queries.map(([x1, y1, x2, y2]) => planner.search(y1, x1, y2, x2, [])) }),
);
console.log(JSON.stringify(result));
