// On 32 bits, a grid that is too large gives an error and never a wrong answer.
import assert from "node:assert/strict";
import { test } from "node:test";

import { Grid, GridrouteError } from "gridroute";

import { flags, run, zoneText } from "./support/command.js";

const isTooLarge = (error) =>
  error instanceof GridrouteError && /past_limit|out_of_memory|needs_bitmap/.test(error.code);

// The areas lie on both sides of 2³¹ and 2³², and 8 bytes a cell pass 2³² from 2²⁹ cells on.
const shapes = [
  [16384, 32768],
  [23171, 23171],
  [32768, 65535],
  [46341, 46341],
  [65536, 65536],
  [65537, 65537],
  [1_000_000_000, 1_000_000_000],
];
const rules = [
  {},
  { moves: 8 },
  { moves: 16 },
  { moves: "hex" },
  { moves: "any" },
  { minimize: "bends" },
  { moves: 8, bendCost: 2 },
  { moves: 8, diagonal: 1.5, leave: "N" },
];

/** A shortest route needs a few bits a cell at most, and with 4 moves no bitmap at all. */
const mustAnswer = ([rows, cols], rule) =>
  Object.keys(rule).length === 0 ||
  (JSON.stringify(rule) === '{"moves":8}' && rows * cols <= 2 ** 32);

for (const shape of shapes) {
  test(`near its last cell, a grid of ${shape.join("x")} answers as the command, or refuses`, () => {
    const [row, col] = shape.map((side) => side - 20);
    const zones = [{ rect: [row - 9, col, row + 9, col] }, { diamond: [row, col + 6, 2] }];
    const [from, to] = [[[row, col - 10]], [[row + 1, col + 10]]];
    const grid = new Grid({ shape, zones });
    for (const rule of rules) {
      let route;
      try {
        route = grid.path(from, to, rule);
      } catch (error) {
        assert.ok(isTooLarge(error), error);
        assert.ok(!mustAnswer(shape, rule), error);
        continue;
      }
      const words = flags({ size: shape.join("x"), zone: zones.map(zoneText), from, to, ...rule });
      assert.deepEqual(route, JSON.parse(run(["path", ...words, "--json"]).stdout));
    }
    assert.throws(() => grid.field(from), isTooLarge);
    assert.throws(() => grid.withPenalty(zones, 2), isTooLarge);
    grid.free();
  });
}

test("the package goes on working after it has run out of memory", () => {
  assert.throws(() => new Grid({ shape: [30000, 30000] }).field([0, 0]), { code: "out_of_memory" });
  const ends = new Int32Array(2 * 2 ** 16);
  assert.throws(() => new Grid({ shape: [3, 3] }).matrix(ends, ends), /matrix: a block of 34 GB/);
  assert.equal(new Grid({ shape: [3, 3] }).path([0, 0], [2, 2]).cost, 4);
});
