// Answers a Moving AI scenario with our npm package, one call a query. It prints, as JSON, the sum
// of the costs and the seconds of preparing and of searching.
// Usage: node js_race.mjs MAP SCENARIO MOVES plain|prepared|costs ROUNDS
import { readFileSync } from "node:fs";

import { Grid, load, loadCosts } from "gridroute";

import { readQueries, timed } from "./scenarios.mjs";

const [map, scenario, moves, mode, rounds] = process.argv.slice(2);
const data = (mode === "costs" ? loadCosts : load)(readFileSync(map)).grid.toData();
const grids = Array.from({ length: Number(rounds) }, () => new Grid(data));
const queries = readQueries(scenario);
const options = { moves, explain: false };

function prepare() {
  const grid = grids.pop();
  if (mode === "prepared") grid.prepare({ moves });
  return grid;
}

function search(grid) {
  let total = 0;
  for (const [x1, y1, x2, y2] of queries) total += grid.path([y1, x1], [y2, x2], options).cost ?? 0;
  return { total };
}

console.log(JSON.stringify(timed(Number(rounds), prepare, search)));
