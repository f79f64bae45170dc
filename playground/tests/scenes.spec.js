// The scenes that are not the judge's.
import { expect, test } from "./support/playground.js";

test("it opens with a route, its cost, its bends and its time", async ({ app }) => {
  await app.open();
  expect(await app.answer()).toEqual({
    headline: "Route found",
    reasons: [],
    Cost: 137.95,
    Length: 121.12,
    Bends: 24,
  });
  await expect(app.result.locator("dd").last()).toHaveText(/^<?[\d.]+ m?s$/);
  await expect(app.map.locator(".route path").last()).toHaveAttribute("d", /^M[^L]*(L[^L]*){25}$/);
  const licences = await app.page.request.get(
    await app.page.getByRole("link").evaluate((a) => a.href),
  );
  for (const library of ["preact", "comlink", "Inter", "musl"])
    expect(await licences.text()).toContain(library);
});

test("the warehouse's robot calls at its stops, and a wider one is pinched", async ({ app }) => {
  await app.example("Warehouse");
  expect((await app.answer()).headline).toBe("Route found");
  await expect(app.map.locator(".marker.stop")).toHaveCount(2);
  await app.field("Clearance").fill("3");
  expect((await app.answer()).reasons[0]).toMatch(/the clearance closes the way at .* below 3\.$/);
  await expect(app.map.locator(".ring.pinch")).toBeVisible();
});

test("either of the zones that are to blame can be dragged away", async ({ app }) => {
  for (const zone of [
    [34, 13],
    [56, 26],
  ]) {
    await app.example("No route");
    expect((await app.answer()).reasons).toEqual(["Zones delivery and repairs close the way."]);
    await app.drag([70, 104], zone, [50, 60]);
    expect((await app.answer()).headline).toBe("Route found");
  }
});

test("the crowd walks, pauses, and loses the goal behind a wall", async ({ app }) => {
  await app.example("Crowd");
  const { Cells: all } = await app.answer();
  const walkers = () =>
    app.map
      .locator("canvas")
      .last()
      .evaluate((canvas) => canvas.toDataURL());
  const still = await walkers();
  await app.button("Let the crowd walk").click();
  await expect.poll(async () => (await walkers()) === still).toBe(false);
  await app.button("Pause the crowd").click();
  await app.drag([54, 80], [15, 55], [38, 55]);
  expect((await app.answer()).Cells).toBeLessThan(all / 3);
  await app.drag([54, 80], [26, 75], [26, 64]);
  expect((await app.answer()).reasons).toEqual([
    expect.stringContaining("is inside zone fountain"),
  ]);
  await expect(app.map.locator(".label.blamed")).toHaveText("fountain");
});

test("the diagram's wires follow a box while it is dragged", async ({ app }) => {
  await app.example("Diagram");
  const before = await app.answer();
  expect(before.headline).toBe("9 wires routed");
  const at = await app.locator([42, 62]);
  await app.page.mouse.move(at([16, 52]).x, at([16, 52]).y);
  await app.page.mouse.down();
  await app.page.mouse.move(at([6, 54]).x, at([6, 54]).y);
  await expect(app.result.locator("dd").first()).not.toHaveText(String(before.Cost));
  await app.page.mouse.up();
  expect((await app.answer()).headline).toBe("9 wires routed");
  await app.drag([42, 62], [20, 10], [20, -1]);
  await expect(app.field("Column")).toHaveValue("3");
});

test("the diagram takes new boxes and wires, and a box that goes takes its own", async ({
  app,
}) => {
  const shape = [42, 62];
  await app.example("Diagram");
  await app.drag(shape, [1, 47], [5, 57]);
  await app.radio("Wire").check();
  await app.drag(shape, [10, 29], [3, 50]);
  await app.field("Name").fill("extra");
  expect((await app.answer()).headline).toBe("10 wires routed");
  await app.field("Selected").selectOption({ label: "Box camera" });
  await app.button("Remove").click();
  expect((await app.answer()).headline).toBe("8 wires routed");
  await app.field("Selected").selectOption({ label: "Wire extra" });
  await expect(app.page.getByText("Box mapper → Box 6")).toBeVisible();
  await app.field("Spacing").fill("5");
  expect((await app.answer()).headline).toMatch(/^\d of 8 wires routed$/);
  await expect(app.map.locator(".lost")).not.toHaveCount(0);
});

test("an end that is dragged through the city slides round its houses", async ({ app }) => {
  await app.example("City");
  await expect(app.position).toHaveText("1024×1024 cells");
  const before = await app.cost();
  await app.drag([1024, 1024], [80, 950], [300, 800], [600, 220]);
  expect(await app.cost()).toBeLessThan(before / 2);
});

test("a blank map may have any size", async ({ app }) => {
  await app.example("Blank");
  await app.field("Rows").fill("7");
  await app.field("Columns").fill("60");
  await app.button("Start a new map").click();
  await expect(app.position).toHaveText("7×60 cells");
  expect(await app.cost()).toBe(39);
});
