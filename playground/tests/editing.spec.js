// The tools, the history and the view, with a mouse.
import { expect, test } from "./support/playground.js";
import { openMap, rect } from "./support/scenes.js";

const shape = [21, 31];
const field = (more) => openMap(shape, { start: [10, 2], goal: [10, 28], ...more });

const valuesOf = (app, ...names) =>
  Promise.all(names.map(async (name) => Number(await app.field(name).inputValue())));

test("the route follows an end while it is dragged, and Escape puts it back", async ({ app }) => {
  await app.open(field());
  const at = await app.locator(shape);
  await app.page.mouse.move(at([10, 28]).x, at([10, 28]).y);
  await app.page.mouse.down();
  await app.page.mouse.move(at([3, 12]).x, at([3, 12]).y);
  await expect(app.result.locator("dd").first()).toHaveText("17");
  await app.page.keyboard.press("Escape");
  await app.page.mouse.up();
  expect(await app.cost()).toBe(26);
  await app.drag(shape, [10, 2], [-0.9, 8]);
  expect(await valuesOf(app, "Row", "Column")).toEqual([0, 8]);
});

test("walls and costs are painted and erased", async ({ app }) => {
  await app.open(field());
  const free = await app.colourAt(shape, [5, 15]);
  await app.drag(shape, [0, 15], [15, 15]);
  expect(await app.cost()).toBe(38);
  expect(await app.colourAt(shape, [5, 15])).not.toEqual(free);
  await app.radio("Cost").check();
  await app.slider("Brush").fill("3");
  await app.slider("Its cost").fill("4");
  await app.drag(shape, [0, 15], [20, 15]);
  expect(await app.cost()).toBe(26 + 3 * 3);
  await expect(app.position).toHaveText("Row 20, column 15: cost 4");
  await app.radio("Erase").check();
  await app.drag(shape, [10, 15], [5, 15]);
  expect(await app.cost()).toBe(26);
  expect(await app.colourAt(shape, [5, 15])).toEqual(free);
});

test("a slanting wall has no gap, even for steps that cut corners", async ({ app }) => {
  await app.open(field({ rule: { moves: 8, corners: "always" } }));
  await app.drag(shape, [0, 5], [20, 25]);
  expect((await app.answer()).reasons).toEqual(["Walls close the way."]);
});

test("a zone is placed, moved, resized, named and removed", async ({ app }) => {
  await app.open(field());
  await app.radio("Zone").check();
  await app.drag(shape, [13, 12], [8, 9]);
  expect(await valuesOf(app, "Row", "Column", "Height", "Width")).toEqual([8, 9, 6, 4]);
  expect(await app.cost()).toBe(32);
  await app.drag(shape, [10, 10], [-0.9, 15]);
  expect(await valuesOf(app, "Row", "Column", "Height", "Width")).toEqual([0, 14, 6, 4]);
  await app.drag(shape, [5.4, 17.4], [20, 19]);
  expect(await valuesOf(app, "Row", "Column", "Height", "Width")).toEqual([0, 14, 21, 6]);
  await app.field("Name").fill("fence");
  expect((await app.answer()).reasons).toEqual(["Zone fence closes the way."]);
  await app.field("Height").fill("12");
  expect(await app.cost()).toBe(30);
  await app.button("Remove").click();
  expect(await app.cost()).toBe(26);
});

for (const name of ["Circle", "Diamond"]) {
  test(`a ${name.toLowerCase()} is drawn from its centre, and resized by its rim`, async ({
    app,
  }) => {
    await app.open(field());
    await app.radio("Zone").check();
    await app.radio(name).check();
    await app.drag(shape, [10, 15], [13, 19]);
    expect(await valuesOf(app, "Radius")).toEqual([name === "Circle" ? 5 : 7]);
    await app.drag(shape, [name === "Circle" ? 4.6 : 2.6, 15], [7, 15]);
    expect(await valuesOf(app, "Row", "Column", "Radius")).toEqual([10, 15, 3]);
    expect(await app.cost()).toBe(34);
    await app.page.keyboard.press("Delete");
    expect(await app.cost()).toBe(26);
  });
}

test("stops are added in order, moved and erased", async ({ app }) => {
  await app.open(field());
  await app.radio("Stop").check();
  await app.drag(shape, [10, 20]);
  await app.drag(shape, [10, 10]);
  expect(await app.cost()).toBe(46);
  await app.drag(shape, [10, 10], [14, 24]);
  expect(await app.cost()).toBe(34);
  await app.radio("Erase").check();
  await app.drag(shape, [14, 24]);
  expect(await app.cost()).toBe(26);
  await expect(app.map.locator(".marker.stop")).toHaveCount(1);
});

test("a link leads past a zone, at its price and in its direction", async ({ app }) => {
  await app.open(field({ zones: [rect([0, 15], [20, 15])] }));
  await app.radio("Link").check();
  await app.drag(shape, [3, 3]);
  await expect(app.button("Remove")).toHaveCount(0);
  await app.drag(shape, [10, 25], [10, 5]);
  expect(await app.cost()).toBe(7);
  await expect(app.map.locator(".arc.used")).toHaveCount(1);
  await app.field("Link cost").fill("2.5");
  expect(await app.cost()).toBe(8.5);
  await app.field("Both ways").uncheck();
  expect((await app.answer()).headline).toBe("No route");
});

test("each drag, each typed number and each change of scene is one step of the history", async ({
  app,
}) => {
  await app.open(field());
  await app.drag(shape, [0, 15], [8, 15], [15, 15]);
  await app.field("Bend cost").selectText();
  await app.page.keyboard.type("10");
  await app.example("Blank");
  const costs = [31, 58, 38, 26];
  for (const cost of costs.slice(1)) {
    await app.page.keyboard.press("ControlOrMeta+z");
    expect(await app.cost()).toBe(cost);
  }
  await app.button("Redo").click();
  await app.page.keyboard.press("ControlOrMeta+Shift+z");
  expect(await app.cost()).toBe(58);
  await app.button("Undo").click();
  await app.radio("8").check();
  await expect(app.button("Redo")).toBeDisabled();
});

test("the wheel zooms about the pointer, a drag pans, and a button shows all again", async ({
  app,
}) => {
  await app.open(field());
  const ends = async () => [
    await app.middleOf(".marker.start"),
    await app.middleOf(".marker.goal"),
  ];
  const [start, goal] = await ends();
  await app.page.mouse.move(start.x, start.y);
  await app.page.mouse.wheel(0, -300);
  await expect
    .poll(async () => (await ends())[1].x - start.x)
    .toBeCloseTo(2 * (goal.x - start.x), -0.5);
  expect((await ends())[0].x).toBeCloseTo(start.x, -0.5);
  await app.radio("Move").check();
  await app.page.mouse.move(500, 300);
  await app.page.mouse.down();
  await app.page.mouse.move(540, 330);
  await app.page.mouse.up();
  expect((await ends())[0].y).toBeCloseTo(start.y + 30, -0.5);
  await app.button("Show the whole map").click();
  expect(await ends()).toEqual([start, goal]);
  await app.button("Zoom out").click();
  expect((await ends())[0].x).toBeGreaterThan(start.x);
  expect(await app.cost()).toBe(26);
});
