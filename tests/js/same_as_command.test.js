// The package answers as the command does, wherever it runs.
import assert from "node:assert/strict";
import { test } from "node:test";

import { build, createServer, preview } from "vite";

import { answers } from "./support/answers.js";
import { onPage } from "./support/chromium.js";
import { commandsAnswers } from "./support/command.js";
import { randomQuestions } from "./support/questions.js";

const questions = randomQuestions(1, 2500);
const expected = commandsAnswers(questions);

/** Sines and the like may differ in their last digit between two C libraries. */
const rounded = (json) =>
  JSON.parse(json, (_, value) => (typeof value === "number" ? value.toPrecision(12) : value));

function assertSame(given) {
  assert.equal(given.length, expected.length);
  for (const [i, answer] of given.entries()) {
    if (answer === expected[i]) continue;
    const question = { ...questions[i], number: i };
    assert.deepEqual([rounded(answer), question], [rounded(expected[i]), question]);
  }
}

test("every option, reason and status has its share of the answered questions", () => {
  const answered = questions.filter((_, i) => !expected[i].startsWith('{"refused"'));
  assert.ok(answered.length > 0.8 * questions.length);
  const names = new Set(answered.flatMap((each) => Object.keys({ ...each.grid, ...each.options })));
  const wanted = `costs zones elevation exits links wrap body clearance inflation frame moves corners
    charge diagonal hex maxRise maxDrop maxGrade slopeCost maxCost world minimize bendCost smooth
    via leave arrive facing nearest tolerance escape crossingCost spacing margin noCrossings reach`;
  for (const name of wanted.split(/\s+/)) assert.ok(names.has(name), name);
  const words =
    "found partial no_route start_blocked goal_blocked zones clearance slope exits body";
  for (const word of words.split(" ")) assert.ok(expected.join().includes(`:"${word}"`), word);
});

test("in Node", () => assertSame(answers(questions)));

const site = { root: "page", logLevel: "error", server: { host: "127.0.0.1" } };
const servers = {
  "Vite's server": async () => (await createServer(site)).listen(),
  "Vite's build": async () => (await build(site)) && preview(site),
};
for (const [name, serve] of Object.entries(servers)) {
  test(`in Chromium and in its worker, from ${name}`, async () => {
    const server = await serve();
    try {
      await onPage(server.resolvedUrls.local[0], async (page) => {
        const json = JSON.stringify(questions);
        assertSame(await page.evaluate((json) => globalThis.onThePage(JSON.parse(json)), json));
        assertSame(await page.evaluate((json) => globalThis.inAWorker(JSON.parse(json)), json));
      });
    } finally {
      await server.close();
    }
  });
}
