// Pictures, the map as a file, and code that runs as it stands.
import { copyFileSync, readFileSync } from "node:fs";

import { expect, test } from "./support/playground.js";
import { languages, runSnippet, workspace } from "./support/programs.js";
import { awkwardNames, randomScene } from "./support/random_scenes.js";
import { drawnMap, openMap, rect } from "./support/scenes.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const printedAs = {
  Cost: /cost ([\d.e+-]+)/,
  Bends: /(\d+) bend/,
  Mirrors: /(\d+) bend/,
  Crossings: /(\d+) crossing/,
  Cells: /Reached (\d+)/,
  "Highest cost": /highest cost is ([\d.e+-]+)/,
  Moves: /(\d+) hop/,
};

function expectSameAnswer(printed, { headline, reasons, ...figures }, code) {
  const context = `${code}\nprinted ${printed}`;
  delete figures.Length;
  if ("Crossings" in figures) delete figures.Bends;
  for (const [name, value] of Object.entries(figures)) {
    expect(Math.abs(printedAs[name].exec(printed)?.[1] - value), context).toBeLessThan(0.0051);
  }
  if (headline !== "No route") return expect(Object.keys(figures)).not.toEqual([]);
  if (/grid\.path|gridroute path/.test(code))
    expect(printed, context).toContain(reasons[0].slice(1, -1));
  else expect(printed, context).toMatch(/^No route|^Reached 0 /);
}

async function expectSnippetsToAgree(app, folder, { withFile = false } = {}) {
  const answer = await app.answer();
  await app.button("Take away").click();
  if (withFile) {
    const name = await app.page.getByRole("button", { name: /\.(txt|csv)$/ }).textContent();
    copyFileSync(await app.download(name), `${folder}/${name}`);
    await app.field("Put the map in the code").uncheck();
  }
  for (const language of languages) {
    await app.radio(language).check();
    const code = await app.field("Code").textContent();
    expectSameAnswer(runSnippet(language, code, folder), answer, code);
  }
  await app.button("Close").click();
}

test("the code of each scene runs, and gives the page's answer", async ({ app }, info) => {
  const folder = workspace(info.outputPath());
  for (const title of ["Valley", "No route", "Crowd", "Diagram", "Zones", "Laser", "Climb"]) {
    await app.example(title);
    await expectSnippetsToAgree(app, folder);
  }
  for (const title of ["Warehouse", "City", "Climb"]) {
    await app.example(title);
    await expectSnippetsToAgree(app, folder, { withFile: true });
  }
});

test("so does that of random scenes, whatever their names", async ({ app }, info) => {
  const folder = workspace(info.outputPath());
  const count = (20 * (process.env.GRIDROUTE_TEST_PERCENT ?? 100)) / 100;
  for (let seed = 0; seed < count; ++seed) {
    await app.open(randomScene(seed));
    await test.step(`seed ${seed}`, () => expectSnippetsToAgree(app, folder));
  }
});

test("the button copies all of the code", async ({ app }) => {
  await app.open();
  await app.button("Take away").click();
  await app.button("Copy the code").click();
  await app.button("Copied").waitFor();
  const copied = await app.page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toBe(await app.field("Code").textContent());
  expect(copied.split("\n").length).toBeGreaterThan(64);
});

test("each kind of answer is saved as SVG, and as PNG of twice its size", async ({ app }) => {
  for (const [title, words] of [
    ["Valley", "wolves"],
    ["No route", "close the way"],
    ["Crowd", "fountain"],
    ["Diagram", "frames"],
    ["Climb", "24 hops"],
  ]) {
    await app.example(title);
    await app.button("Take away").click();
    const svg = readFileSync(await app.download("SVG picture"), "utf8");
    expect(svg).toContain(words);
    if (title === "Valley") {
      const png = readFileSync(await app.download("PNG picture"));
      expect(png.toString("latin1", 1, 4)).toBe("PNG");
      expect(png.readUInt32BE(16)).toBe(2 * /width="(\d+)"/.exec(svg)[1]);
      expect(png.length).toBeGreaterThan(20_000);
    }
    await app.button("Close").click();
  }
});

test("the map's file opens again as the same map", async ({ app }) => {
  for (const [drawing, name, text] of [
    ["S#G ...", "map.txt", "S#G\n...\n"],
    ["S#G .7.", "costs.csv", "1,inf,1\n1,7,1\n"],
  ]) {
    await app.open(drawnMap(drawing));
    const before = await app.answer();
    await app.button("Take away").click();
    expect(readFileSync(await app.download(name), "utf8")).toBe(text);
    await app.button("Close").click();
    await app.pick(name, text);
    expect(await app.answer()).toEqual(before);
  }
});

test("names stay text on the page, in its pictures and in its code", async ({ app }, info) => {
  const [markup] = awkwardNames;
  const zones = awkwardNames.map((name, row) => rect([row, 2], [row, 9], name));
  await app.open(openMap([zones.length, 12], { title: markup, zones }));
  for (const name of awkwardNames) expect((await app.answer()).reasons[0]).toContain(name);
  await expect(app.page.locator(".about")).toHaveText(markup);
  await expectSnippetsToAgree(app, workspace(info.outputPath()));
  await app.button("Take away").click();
  expect(readFileSync(await app.download("SVG picture"), "utf8")).not.toContain("<img");
  await app.button("Close").click();
  expect((await app.pick(`${markup}.txt`, "SG"))[0]).toContain(markup);
  await expect(app.page.locator("img")).toHaveCount(1);

  await app.open(openMap([1, 3], { zones: [rect([0, 1], [0, 1], "a\nMAP\u001b[2Jb")] }));
  expect((await app.answer()).reasons).toEqual(["Zone a MAP [2Jb closes the way."]);
});
