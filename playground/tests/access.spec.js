// The keyboard, touch, labels, contrast and the themes.
import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "./support/playground.js";
import { openMap } from "./support/scenes.js";

const shape = [9, 15];
const field = openMap(shape, { start: [4, 1], goal: [4, 13] });

async function expectNoViolations(app) {
  const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}

test("the keyboard alone moves an end, paints, adds and removes", async ({ app }) => {
  const press = async (...keys) => {
    for (const key of keys) await app.page.keyboard.press(key);
  };
  await app.open(field);
  for (let tabs = 0; await app.map.evaluate((map) => map !== document.activeElement); ++tabs) {
    expect(tabs).toBeLessThan(25);
    await press("Tab");
  }
  await expect(app.page.getByText("move the cursor")).toBeVisible();
  await expect(app.position).toHaveText("Row 4, column 1: Start, cost 1");
  await press("Space", "ArrowRight", "ArrowRight", "Space");
  expect(await app.cost()).toBe(10);
  await press("ArrowRight", "ArrowDown", "Space", "Shift+ArrowUp", "Space");
  expect(await app.cost()).toBe(14);
  await press("4", "ArrowRight", "ArrowRight", "Enter", "Shift+ArrowDown", "Enter");
  expect((await app.answer()).reasons).toEqual(["Zone 0 (rect 0 6 8 6) closes the way."]);
  await press("n", "n");
  await expect(app.position).toHaveText("Row 4, column 13: Goal, cost 1");
  await press("n", "Delete");
  expect(await app.cost()).toBe(14);
  await press("ControlOrMeta+z");
  expect((await app.answer()).headline).toBe("No route");

  await press("+", "+", "Shift+ArrowRight");
  const [cursor, stage] = [await app.middleOf(".cursor"), await app.map.boundingBox()];
  expect(cursor.x).toBeLessThan(stage.x + stage.width);
  expect(cursor.y).toBeGreaterThan(stage.y);
});

test("the focus is not lost to a dialog, or to a button that has done its work", async ({
  app,
}) => {
  await app.open(field);
  await app.button("Take away").press("Enter");
  await expect(app.button("Close")).toBeFocused();
  await app.page.keyboard.press("Escape");
  await expect(app.page.getByRole("dialog")).toHaveCount(0);
  await expect(app.button("Take away")).toBeFocused();
  await app.button("Undo").press("Enter");
  await expect(app.button("Undo")).toBeDisabled();
  await expect(app.button("Undo")).toBeFocused();
  await app.field("Selected").selectOption({ label: "Zone wolves" });
  await app.button("Remove").press("Enter");
  await expect(app.field("Selected")).toBeFocused();
});

for (const colorScheme of ["light", "dark"]) {
  test(`the ${colorScheme} theme follows the system, with labels and contrast`, async ({ app }) => {
    await app.page.emulateMedia({ colorScheme });
    await app.open(field);
    const isDark = async () => (await app.colourAt(shape, [0, 0]))[0] < 128;
    expect(await isDark()).toBe(colorScheme === "dark");
    await app.button(`Use the ${colorScheme === "dark" ? "light" : "dark"} theme`).click();
    expect(await isDark()).toBe(colorScheme !== "dark");

    await app.example("No route");
    await app.field("Selected").selectOption({ label: "Zone delivery" });
    await app.pick("bad.txt", "S~G");
    await expectNoViolations(app);
    await app.example("Laser");
    await expectNoViolations(app);
    await app.button("Take away").click();
    await expectNoViolations(app);
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true });

  /** Each step lists where the fingers are. */
  async function touch(page, ...steps) {
    const session = await page.context().newCDPSession(page);
    let fingers = 0;
    for (const touchPoints of [...steps, []]) {
      const type =
        touchPoints.length > fingers ? "touchStart" : touchPoints.length ? "touchMove" : "touchEnd";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
      fingers = touchPoints.length;
    }
  }

  test("one finger drags and paints, and two zoom without painting", async ({ app }) => {
    await app.open(field);
    const at = await app.locator(shape);
    await touch(app.page, [at([4.6, 13])], [at([4.6, 11])]);
    await expect.poll(() => app.cost()).toBe(10);
    await touch(app.page, [at([0, 6])], [at([5, 6])]);
    await expect.poll(() => app.cost()).toBe(14);

    const apart = async () =>
      (await app.middleOf(".marker.goal")).x - (await app.middleOf(".marker.start")).x;
    const before = await apart();
    await touch(app.page, [at([6, 6])], [at([6, 6]), at([6, 8])], [at([6, 5]), at([6, 9])]);
    await expect.poll(apart).toBeGreaterThan(1.9 * before);
    expect(await app.cost()).toBe(14);
    await app.button("Undo").tap();
    expect(await app.cost()).toBe(10);
  });

  test("the map and the answer are in view, and nothing is wider than the screen", async ({
    app,
  }) => {
    await app.open();
    await expect(app.map).toBeInViewport({ ratio: 1 });
    await expect(app.result).toBeInViewport({ ratio: 1 });
    await app.field("Clearance").scrollIntoViewIfNeeded();
    await expect(app.result).toBeInViewport({ ratio: 0.99 });
    await expect(app.map).toBeInViewport({ ratio: 1 });
    expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await expectNoViolations(app);
  });
});
