// Nothing leaks if the user never frees, and what was parked answers as before.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";

import { bytesInUse, Grid, Points } from "gridroute";

import { answers } from "./support/answers.js";
import { randomGrid, randomQuestions } from "./support/questions.js";
import { Random } from "./support/random.js";

const megabyte = 2 ** 20;
const ballast = { shape: [1024, 1024], costs: new Float64Array(megabyte).fill(2) };

/** Holds so much that everything else is parked. */
function crowdOut() {
  const grids = Array.from({ length: 40 }, () => new Grid(ballast));
  for (const grid of grids) grid.free();
}

async function collectGarbage() {
  for (let round = 0; round < 5; ++round) {
    globalThis.gc();
    await setImmediate();
  }
}

test("the garbage collector frees all that questions and errors have made", async () => {
  const questions = randomQuestions(2, 400);
  answers(questions);
  await collectGarbage();
  const before = bytesInUse();
  answers(questions);
  assert.ok(bytesInUse() > before + megabyte);
  await collectGarbage();
  assert.ok(bytesInUse() <= before + 1024, `${before} bytes have grown to ${bytesInUse()}`);
});

test("a loop that never yields may make more grids than fit in 32 bits", () => {
  for (let round = 0; round < 600; ++round) {
    assert.equal(new Grid(ballast).path([0, 0], [0, 5]).cost, 10);
    assert.ok(bytesInUse() < 200 * megabyte);
  }
});

test("the bound holds though some grids keep coming back", () => {
  const kept = Array.from({ length: 4 }, () => new Grid(ballast));
  for (let round = 0; round < 200; ++round) {
    new Grid(ballast).isBlocked([0, 0]);
    if (round % 20 === 0) for (const grid of kept) grid.isBlocked([0, 0]);
    assert.ok(bytesInUse() < 200 * megabyte);
  }
});

test("grids that came back from parking, and pictures, leave nothing behind", async () => {
  await collectGarbage();
  const before = bytesInUse();
  const grids = Array.from({ length: 40 }, () => new Grid(ballast));
  for (const grid of grids) grid.isBlocked([0, 0]);
  assert.ok(bytesInUse() > 300 * megabyte);
  grids[0].draw();
  for (const grid of grids) grid.free();
  assert.ok(Math.abs(bytesInUse() - before) < 1024, `${before} bytes are now ${bytesInUse()}`);
});

test("free gives the memory back at once, and may be repeated", () => {
  const grid = new Grid(ballast);
  const before = bytesInUse();
  grid.free();
  grid.free();
  assert.ok(bytesInUse() <= before - 8 * megabyte);
  assert.throws(() => grid.path([0, 0], [1, 1]), { name: "TypeError", message: /freed/ });
});

test("what is made from a grid outlives it", () => {
  const grid = new Grid({ blocked: [[0, 0, 0]] });
  const [wrapped, live, flow] = [grid.withWrap("cols"), grid.live(), grid.flow([0, 0])];
  grid.free();
  assert.equal(wrapped.path([0, 0], [0, 2]).cost, 1);
  assert.equal(live.path([0, 0], [0, 2]).cost, 2);
  assert.equal(flow.route([0, 2]).cost, 2);
});

test("grids, flows and points that were parked answer as before", async () => {
  const random = new Random(3);
  const points = new Points(random.list(60, 60, () => random.between(0, 99)));
  const askers = random.list(200, 200, () => {
    const plain = new Grid({ ...randomGrid(random, 3), frame: { resolution: 0.5 } });
    const grid = random.chance(30) ? plain.withPenalty({ rect: [0, 0, 5, 5] }, 3) : plain;
    const rule = { moves: random.oneOf(4, 8) };
    const [start, goal] = [random.cell(grid.shape), random.cell(grid.shape)];
    if (random.chance(50)) grid.prepare(rule);
    const flow = grid.flow(goal, rule);
    return () => [
      grid.path(start, goal, rule),
      flow.route(start),
      grid.toData(),
      points.hops(0, 1),
    ];
  });
  const before = askers.map((ask) => ask());
  await collectGarbage();
  const held = bytesInUse();
  crowdOut();
  assert.ok(bytesInUse() < held / 2);
  assert.deepEqual(
    askers.map((ask) => ask()),
    before,
  );
});

test("a live grid that was parked keeps its edits, its ids and its followers", () => {
  const live = new Grid({ shape: [3, 5], zones: [{ rect: [0, 1, 0, 1] }] }).live();
  const follower = live.follow([0, 4]);
  live.set({ blocked: [2, 2], costs: [[0, 4, 7]] });
  const door = live.addZone({ rect: [0, 2, 1, 2] });
  const ladder = live.addLink({ from: [0, 0], to: [0, 3], cost: 50 });
  live.removeZone(0);
  assert.equal(follower.path([0, 0]).cost, 57);
  crowdOut();
  assert.equal(follower.path([0, 0]).cost, 57);
  live.removeLink(ladder);
  const { blocking_zones, message } = follower.path([0, 0]);
  assert.deepEqual([blocking_zones, message], [[door], `zone ${door} closes the way`]);
  crowdOut();
  live.removeZone(door);
  assert.equal(follower.path([0, 0]).cost, 10);
  assert.equal(live.addZone({ rect: [0, 3, 2, 3] }), 2);
  assert.equal(follower.path([0, 0]).message, "zone 2 closes the way");
});

test("a grid comes back though an edit has ruled out what it was prepared for", () => {
  const live = new Grid({ shape: [5, 5] }).live();
  live.prepare({ moves: "any" });
  live.set({ costs: [[4, 4, 5]] });
  crowdOut();
  assert.equal(live.path([0, 0], [4, 4]).cost, 12);
});
