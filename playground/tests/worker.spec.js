// The search is off the page's thread, and gives way to a newer one.
import { expect, test } from "./support/playground.js";
import { openMap } from "./support/scenes.js";

/** Holds up each worker on a question with hexagons, as if its search were long, until the gate opens. */
async function stallOnHexagons(page) {
  const stall = `addEventListener("message", ({ data }) => {
    while (JSON.stringify(data.argumentList ?? []).includes('"moves":"hex"')) {
      const request = new XMLHttpRequest();
      request.open("GET", "gate", false);
      request.send();
      if (request.responseText === "open") break;
    }
  });`;
  const gate = { isReached: false, isOpen: false };
  await page.context().route("**/gate", (route) => {
    gate.isReached = true;
    return route.fulfill({ body: gate.isOpen ? "open" : "shut" });
  });
  await page.context().route("**/worker-*.js", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: stall + (await response.text()) });
  });
  return gate;
}

test("the page answers to the user during a search, and a newer question ends it", async ({
  app,
}) => {
  const shape = [9, 9];
  const gate = await stallOnHexagons(app.page);
  await app.open(openMap(shape, { start: [0, 0], goal: [0, 8] }));
  await app.drag(shape, [0, 4], [3, 4]);
  await app.settled();
  const [first] = app.page.workers();
  const ended = first.waitForEvent("close");

  await app.radio("Hexagons").check();
  await expect.poll(() => gate.isReached).toBe(true);
  await expect(app.result.getByText("Searching")).toBeVisible();
  await app.button("Use the dark theme").click();
  await expect(app.button("Use the light theme")).toBeVisible();
  await expect(app.result).toHaveAttribute("aria-busy", "true");

  await app.radio("4").check();
  expect(await app.cost()).toBe(16);
  await ended;
  await app.drag(shape, [4, 4], [5, 4]);
  expect(await app.cost()).toBe(20);
});

test("a scene that is left and taken up again during its search gets its answer", async ({
  app,
}) => {
  const gate = await stallOnHexagons(app.page);
  await app.open(openMap([9, 9]));
  await app.radio("Hexagons").check();
  await expect.poll(() => gate.isReached).toBe(true);
  await app.map.evaluate((map) => {
    for (const key of "zy")
      map.dispatchEvent(new KeyboardEvent("keydown", { key, ctrlKey: true, bubbles: true }));
  });
  gate.isOpen = true;
  expect(await app.cost()).toBe(12);
});

test("after a quick run of edits, the answer is that of the last", async ({ app }) => {
  await app.example("City");
  const shape = [1024, 1024];
  const cells = Array.from({ length: 40 }, (_, i) => [200 + 20 * i, 100 + 21 * i + 60 * (i % 2)]);
  await app.slider("Brush").fill("9");
  await app.drag(shape, ...cells);
  await app.field("Clearance").fill("1");
  const patched = await app.answer();
  await app.saved();
  await app.page.reload();
  expect(await app.answer()).toEqual(patched);
  await app.button("Undo").click();
  await app.button("Undo").click();
  expect(await app.answer()).not.toEqual(patched);
});

test("an engine that cannot start is reported", async ({ app }) => {
  await app.page
    .context()
    .route("**/worker-*.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: "throw new Error('no SIMD')" }),
    );
  await app.page.addInitScript(() => addEventListener("error", (event) => event.preventDefault()));
  await app.open();
  expect((await app.answer()).reasons[0]).toMatch(/^The engine could not start: .*no SIMD/);
});
