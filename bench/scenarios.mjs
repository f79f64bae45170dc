// Reads Moving AI's files, and times their queries.
import { readFileSync } from "node:fs";

function linesOf(file) {
  return readFileSync(file, "latin1").trim().split(/\r?\n/);
}

/** Rows of 1 for a wall and 0 for a free cell. */
export function readWalls(file) {
  return linesOf(file)
    .slice(4)
    .map((line) => Array.from(line, (letter) => Number(!".GS".includes(letter))));
}

/** The x and y of the start, and those of the goal. */
export function readQueries(file) {
  return linesOf(file)
    .slice(1)
    .map((line) => line.split(/\s+/).slice(4, 8).map(Number));
}

/**
 * Times `prepare` and then `search`, which is given what that made and gives the other fields of
 * the result. Of several rounds the quickest counts, so that Node has had time to compile.
 */
export function timed(rounds, prepare, search) {
  const results = Array.from({ length: rounds }, () => {
    const began = performance.now();
    const prepared = prepare();
    const middle = performance.now();
    const found = search(prepared);
    return {
      ...found,
      prepare: (middle - began) / 1e3,
      search: (performance.now() - middle) / 1e3,
    };
  });
  return results.sort((a, b) => a.prepare + a.search - b.prepare - b.search)[0];
}
