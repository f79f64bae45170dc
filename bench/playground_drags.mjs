// Drags on the playground's city, and prints what it counted as JSON.
// Usage: node playground_drags.mjs ADDRESS
import { chromium } from "../playground/node_modules/@playwright/test/index.mjs";
import { launchOptions } from "../playground/playwright.config.js";
import { Playground } from "../playground/tests/support/playground.js";

const shape = [1024, 1024];
const seconds = 4;
const movesASecond = 125;

/** From `first`, round and round a circle in the middle of the map. */
function along(first, share) {
  const circling = [512 + 380 * Math.sin(9 * share), 512 + 380 * Math.cos(9 * share)];
  return share === 0 ? first : circling;
}

const paint = (tool, size) => async (app) => {
  await app.radio(tool).check();
  await app.slider("Brush").fill(size);
};

const drags = {
  "The goal, 8 moves": { first: [80, 950] },
  "The goal, any angle": { first: [80, 950], setUp: (app) => app.radio("Any angle").check() },
  "Erasing walls": { first: [512, 892], setUp: paint("Erase", "9") },
  "Painting costs": { first: [512, 892], setUp: paint("Cost", "9") },
  "Painting walls, which close the way": { first: [512, 892], setUp: paint("Wall", "9") },
  "A zone": {
    first: [512, 892],
    async setUp(app) {
      await app.radio("Zone").check();
      await app.drag(shape, [472, 852], [552, 932]);
    },
  },
  "The view": { first: [512, 892], setUp: (app) => app.radio("Move").check() },
};

/** Runs in the page. An answer is a reply of a worker that has an outcome. */
function count() {
  const counts = (globalThis.counts = { frames: 0, answers: 0, longest: 0 });
  globalThis.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener(
        "message",
        ({ data }) => (counts.answers += data.value?.outcome ? 1 : 0),
      );
    }
  };
  let last = performance.now();
  const frame = (now) => {
    ++counts.frames;
    [counts.longest, last] = [Math.max(counts.longest, now - last), now];
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

/** The moves come at a mouse's pace, whether or not the page has taken the last. */
async function measure(app, name, { first, setUp }) {
  await app.example("City");
  await app.button("Show the whole map").click();
  await setUp?.(app);
  await app.settled();
  const { page } = app;
  const at = await app.locator(shape);
  await page.mouse.move(at(first).x, at(first).y);
  await page.mouse.down();
  await page.evaluate(() =>
    Object.assign(globalThis.counts, { frames: 0, answers: 0, longest: 0 }),
  );
  const moves = [];
  const began = performance.now();
  for (let share = 0; share < 1; share = (performance.now() - began) / 1000 / seconds) {
    const { x, y } = at(along(first, share));
    moves.push(page.mouse.move(x, y));
    await new Promise((resolve) => setTimeout(resolve, 1000 / movesASecond));
  }
  await Promise.all(moves);
  const counts = await page.evaluate(() => globalThis.counts);
  const taken = (performance.now() - began) / 1000;
  await page.mouse.up();
  return { name, ...counts, seconds: taken };
}

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({
  baseURL: process.argv[2],
  viewport: { width: 1440, height: 900 },
});
await page.addInitScript(count);
const app = new Playground(page);
await app.open();
const report = { opening: (await page.evaluate(() => performance.now())) / 1000, drags: [] };
for (const [name, drag] of Object.entries(drags)) report.drags.push(await measure(app, name, drag));
await browser.close();
console.log(JSON.stringify(report));
