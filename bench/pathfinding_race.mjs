// Answers a Moving AI scenario with PathFinding.js, with 8 moves that cut no corners. It prints, as
// JSON, the sum of the lengths and the seconds of its faster finder. A search spoils its grid, and
// the copies that this takes are not timed.
// Usage: node pathfinding_race.mjs MAP SCENARIO
import PF from "pathfinding";

import { readQueries, readWalls } from "./scenarios.mjs";

const grid = new PF.Grid(readWalls(process.argv[2]));
const queries = readQueries(process.argv[3]);
const options = {
  diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: PF.Heuristic.octile,
};

function race(finder) {
  let total = 0;
  let search = 0;
  for (const query of queries) {
    const copy = grid.clone();
    const began = performance.now();
    const path = finder.findPath(...query, copy);
    search += (performance.now() - began) / 1e3;
    total += PF.Util.pathLength(path);
  }
  return { total, prepare: 0, search };
}

const results = [new PF.AStarFinder(options), new PF.JumpPointFinder(options)].map(race);
console.log(JSON.stringify(results.sort((a, b) => a.search - b.search)[0]));
