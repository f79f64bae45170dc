// What survives a reload.
import { Random } from "../../tests/js/support/random.js";
import { expect, Playground, test } from "./support/playground.js";
import { fragmentOf, openMap } from "./support/scenes.js";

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

test("so does a copy of a tab", async ({ app }) => {
  await app.open(openMap([5, 5]));
  await app.saved();
  const opened = app.page.waitForEvent("popup");
  await app.page.evaluate(() => void open(location.href));
  const copy = new Playground(await opened);
  expect(await copy.cost()).toBe(8);
  await copy.example("Blank");
  await copy.saved();
  await app.page.reload();
  expect(await app.cost()).toBe(8);
});

test("whatever random edits make has an answer, and is there after a reload", async ({ app }) => {
  const random = new Random(7);
  for (const [title, shape] of [
    ["Blank", [32, 48]],
    ["Crowd", [54, 80]],
    ["Diagram", [42, 62]],
    ["Zones", [40, 56]],
    ["Laser", [14, 21]],
    ["Climb", [21, 29]],
  ]) {
    await app.example(title);
    const tools = await app.page
      .getByRole("radiogroup", { name: "Tool" })
      .getByRole("radio")
      .count();
    let last = random.cell(shape);
    for (let edit = 0; edit < 3 * tools; ++edit) {
      await app.map.press(String(random.between(1, tools - 1)));
      const next = shape.map((side) => random.between(-2, side + 1));
      await app.drag(
        shape,
        random.oneOf(last, random.cell(shape)),
        (last = random.cell(shape)),
        next,
      );
      expect((await app.answer()).headline).not.toBe("No answer");
    }
  }
  const before = await app.answer();
  await app.saved();
  await app.page.reload();
  expect(await app.answer()).toEqual(before);
  await expect(app.page.getByText("is damaged")).toHaveCount(0);
});

/** Leaves these records as another tab would, and opens the page in a new tab. */
async function openWithStored(app, scenes, settings) {
  await app.page.route("**/empty", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await app.page.goto("./empty");
  await app.page.evaluate(
    async ([[present, ...past], settings]) => {
      const opening = indexedDB.open("gridroute-playground");
      opening.onupgradeneeded = () => opening.result.createObjectStore("version-1");
      await new Promise((resolve) => (opening.onsuccess = resolve));
      const transaction = opening.result.transaction("version-1", "readwrite");
      const store = transaction.objectStore("version-1");
      store.put(["old"], "tabs");
      store.put({ past, present, future: [] }, ["old", "history"]);
      store.put(settings, ["old", "settings"]);
      await new Promise((resolve) => (transaction.oncomplete = resolve));
    },
    [scenes, settings],
  );
  await app.open();
}

const terrain = [Int8Array.of(1, -1, 1), Float64Array.of(1, 2.5, 1)];
const storedScene = openMap([2, 3], { terrain, goal: [0, 2] });
const storedSettings = { brushSize: 4, brushCost: 5, zoneShape: "rect", tool: "erase" };

test("work that was stored in version 1 opens as it always did", async ({ app }) => {
  const climb = { kind: "climb", title: "Climb", holds: [[1, 2]], width: 3, top: 2, reach: 2 };
  await openWithStored(app, [storedScene, climb], storedSettings);
  expect(await app.cost()).toBe(5.5);
  await expect(app.radio("Erase")).toBeChecked();
  await expect(app.slider("Brush")).toHaveValue("4");
  await app.button("Undo").click();
  expect((await app.answer()).Moves).toBe(1);
});

test("a damaged scene is reported, and costs none of the others", async ({ app }) => {
  await openWithStored(app, [{ ...storedScene, goal: [9, 9] }, storedScene], storedSettings);
  await expect(app.page.getByText("is damaged")).toBeVisible();
  expect(await app.cost()).toBe(5.5);
});

test("without storage the page works, keeps its link, and says what would be lost", async ({
  app,
}) => {
  await app.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await app.page.goto(`./#${fragmentOf(openMap([5, 5]))}`);
  await app.settled();
  await app.page.reload();
  expect(await app.cost()).toBe(8);
  await expect(app.page.getByText("a reload would lose it")).toBeVisible();
});
