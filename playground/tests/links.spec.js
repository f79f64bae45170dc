// The links that restore a scene.
import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";

import { complaintsOf, expect, Playground, test } from "./support/playground.js";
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

test("a link restores each kind of scene, whole, in another browser", async ({
  app,
  browser,
  baseURL,
}) => {
  const other = new Playground(await browser.newPage());
  const complaints = complaintsOf(other.page.context(), baseURL);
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
  expect(complaints).toEqual([]);
});

test("links of version 1 open as they always did", async ({ app }) => {
  const links = JSON.parse(readFileSync(new URL("links_v1.json", import.meta.url), "utf8"));
  expect(links.length).toBeGreaterThan(5);
  for (const { fragment, answer } of links) {
    await app.page.goto(`./#${fragment}`);
    await app.page.waitForURL((url) => url.hash === "");
    expect(await app.answer()).toMatchObject(answer);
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
    openMap([9, 9], { zones: [rect([2, 2], [20, 4])] }),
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
