// Links, and what survives a reload.
import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";

import { expect, Playground, test } from "./support/playground.js";
import { fragmentOf, openMap, rect } from "./support/scenes.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const sceneIn = (link) => JSON.parse(inflateSync(Buffer.from(link.split("#v1.")[1], "base64url")));

async function copyLink(app) {
  await app.button("Take away").click();
  await app.button("Copy the link").click();
  await app.button("Copied").waitFor();
  await app.button("Close").click();
  return app.page.evaluate(() => navigator.clipboard.readText());
}

test("a link restores each kind of scene, whole, in another browser", async ({ app, browser }) => {
  const other = new Playground(await browser.newPage());
  for (const title of ["Warehouse", "Crowd", "Diagram", "City", "Zones", "Laser", "Climb"]) {
    await app.example(title);
    const link = await copyLink(app);
    await other.page.goto(link);
    await expect(other.button(title)).toHaveAttribute("aria-current", "true");
    expect(await other.answer()).toEqual(await app.answer());
    await other.button("Take away").click();
    await expect(other.field("Link to this scene")).not.toBeEmpty();
    expect(sceneIn(await other.field("Link to this scene").inputValue())).toEqual(sceneIn(link));
    await other.button("Close").click();
  }
  await other.page.close();
});

test("links of version 1 open as they always did", async ({ app }) => {
  const links = JSON.parse(readFileSync(new URL("links_v1.json", import.meta.url), "utf8"));
  expect(links.length).toBeGreaterThan(5);
  for (const { fragment, answer } of links) {
    await app.page.goto(`./#${fragment}`);
    await app.page.waitForURL((url) => url.hash === "");
    expect(await app.answer()).toEqual(answer);
  }
});

test("a damaged link gets a message, and leaves the work as it was", async ({ app }) => {
  await app.open(openMap([5, 5]));
  const good = fragmentOf(openMap([9, 9]));
  const flipped = good.slice(0, 60) + (good[60] === "A" ? "B" : "A") + good.slice(61);
  const scenes = [
    openMap([9, 9], { goal: [9, 9] }),
    openMap([9, 9], { terrain: { shape: [9, 9], costs: [1], counts: [80] } }),
    openMap([9, 9], { terrain: { shape: [9, 9], costs: [-2], counts: [81] } }),
    openMap([9, 9], {
      kind: "diagram",
      zones: [rect([1, 1], [2, 2])],
      nets: [{ from: 0, to: 1, name: "" }],
    }),
    openMap([9, 9], { rule: { moves: 5 } }),
    openMap([5000, 9]),
    null,
  ];
  const bomb = `v1.${deflateSync(Buffer.alloc(70e6, " ")).toString("base64url")}`;
  const damaged = [
    good.slice(0, -8),
    flipped,
    "v1.",
    "v0.abc",
    "%%%",
    bomb,
    ...scenes.map(fragmentOf),
  ];
  for (const [fragment, message] of [
    ...damaged.map((each) => [each, "This link is damaged"]),
    [good.replace("v1", "v2"), "This link has version 2, and needs a newer playground."],
  ]) {
    await app.page.goto(`./#${fragment}`);
    await expect(app.trouble).toContainText(message);
    await app.button("Dismiss").click();
    expect(await app.cost()).toBe(8);
  }
});

test("a reload keeps the scene, its history, the tool, the view and the theme", async ({ app }) => {
  const shape = [11, 11];
  await app.open(openMap(shape, { start: [0, 0], goal: [0, 10] }));
  await app.drag(shape, [0, 5], [4, 5]);
  await app.drag(shape, [5, 5], [8, 5]);
  await app.button("Undo").click();
  await app.radio("Stop").check();
  await app.button("Zoom in").click();
  await app.button("Use the dark theme").click();
  const start = await app.middleOf(".marker.start");
  await app.saved();
  await app.page.reload();
  expect(await app.cost()).toBe(20);
  await expect(app.radio("Stop")).toBeChecked();
  await expect(app.button("Use the light theme")).toBeVisible();
  expect(await app.middleOf(".marker.start")).toEqual(start);
  await app.button("Redo").click();
  expect(await app.cost()).toBe(28);
  await app.button("Undo").click();
  await app.button("Undo").click();
  expect(await app.cost()).toBe(10);
});

test("a new tab begins with the latest work, and each tab keeps its own", async ({
  app,
  context,
}) => {
  await app.open(openMap([5, 5]));
  await app.saved();
  const other = new Playground(await context.newPage());
  await other.open();
  expect(await other.cost()).toBe(8);
  await other.example("Blank");
  await other.saved();
  await app.page.reload();
  expect(await app.cost()).toBe(8);
});

test("without storage the page works, and says what would be lost", async ({ app }) => {
  await app.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await app.open();
  await expect(app.trouble).toContainText("a reload would lose it");
  expect(await app.cost()).toBe(137.95);
});
