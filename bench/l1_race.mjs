// Answers a Moving AI scenario with l1-path-finder. It prints, as JSON, each route's length (null
// for none) and the seconds of preparing and of searching.
// Usage: node l1_race.mjs MAP SCENARIO
import { readFileSync } from "node:fs";

import createPlanner from "l1-path-finder";
import ndarray from "ndarray";

function linesOf(file) {
  return readFileSync(file, "latin1").trim().split(/\r?\n/);
}

function readWalls(file) {
  const rows = linesOf(file).slice(4);
  const cols = rows[0].length;
  const walls = new Uint8Array(rows.length * cols);
  rows.forEach((text, row) => {
    for (let col = 0; col < cols; ++col) {
      walls[row * cols + col] = !".GS".includes(text[col]);
    }
  });
  return ndarray(walls, [rows.length, cols]);
}

const walls = readWalls(process.argv[2]);
const queries = linesOf(process.argv[3])
  .slice(1)
  .map((line) => line.split(/\s+/).slice(4, 8).map(Number));

const began = performance.now();
const planner = createPlanner(walls);
const prepared = performance.now();
const lengths = queries.map(([x1, y1, x2, y2]) => planner.search(y1, x1, y2, x2, []));
const search = (performance.now() - prepared) / 1e3;
console.log(JSON.stringify({ lengths, prepare: (prepared - began) / 1e3, search }));
