// The controls of the rule, and the reasons for no route.
import { expect, test } from "./support/playground.js";
import { command } from "./support/programs.js";
import { drawnMap, openMap, rect } from "./support/scenes.js";

const drawing = `
..................
..................
..S......#........
.........#........
........#.........
.......#..........
......#...........
..######......G...
..................
..................
..................
`;

async function expectAnswerOf(app, ...words) {
  const { cost, bends } = JSON.parse(
    command(["path", "-", "--json", ...words], drawing.trim()).stdout,
  );
  const { Cost, Bends } = await app.answer();
  expect([Cost, Bends], words.join(" ")).toEqual([Number(cost.toFixed(2)), bends]);
}

test("each control does what the command's option does", async ({ app }) => {
  await app.open(drawnMap(drawing));
  for (const [label, moves] of [
    ["Any angle", "any"],
    ["Hexagons", "hex"],
    ["16", 16],
    ["8", 8],
  ]) {
    await app.radio(label).check();
    await expectAnswerOf(app, "--moves", moves);
  }
  await app.field("Corners").selectOption({ label: "Cut between walls" });
  const words = ["--moves", 8, "--corners", "always"];
  await expectAnswerOf(app, ...words);
  await app.field("Objective").selectOption({ label: "Bends, then cost" });
  await expectAnswerOf(app, ...words, "--minimize", "bends,cost");
  await app.field("Objective").selectOption({ label: "Least cost" });
  for (const [label, typed, ...option] of [
    ["Bend cost", "2.5", "--bend-cost", 2.5],
    ["Clearance", "1", "--clearance", 1],
    ["Body rows", "2", "--body", "2x1"],
  ]) {
    await app.field(label).fill(typed);
    words.push(...option);
    await expectAnswerOf(app, ...words);
  }
});

test("a control that does not apply is disabled, says why, and keeps its value", async ({
  app,
}) => {
  const rule = { moves: 8, corners: "always", minimize: "bends", bendCost: 3, body: [2, 2] };
  await app.open(drawnMap(drawing, { rule }));
  const before = await app.answer();
  for (const [moves, reasons] of [
    ["4", { Corners: /diagonal/ }],
    ["Hexagons", { Corners: /no corners/, "Body rows": /squares/, "Body columns": /squares/ }],
    ["Any angle", { Corners: /never cut/, Objective: /no price/, "Bend cost": /no price/ }],
    ["8", {}],
  ]) {
    await app.radio(moves).check();
    expect((await app.answer()).headline).toBe("Route found");
    await expect(app.page.locator("aside :is(input, select):disabled")).toHaveCount(
      Object.keys(reasons).length,
    );
    for (const [name, reason] of Object.entries(reasons)) {
      await expect(app.field(name)).toHaveAccessibleDescription(reason);
      await expect(app.page.getByText(reason).first()).toBeVisible();
    }
  }
  expect(await app.answer()).toEqual(before);
  await app.example("Crowd");
  await expect(app.radio("Any angle")).toHaveAccessibleDescription(/made of steps/);
  await expect(app.field("Objective")).toBeDisabled();
});

test("among costs, a line at any angle says that it is only smoothed", async ({ app }) => {
  await app.open();
  const stepped = await app.answer();
  await app.radio("Any angle").check();
  await expect(app.page.getByText("With costs, the line is a smoothed route")).toBeVisible();
  expect(await app.cost()).toBeLessThan(stepped.Cost);
});

test("a number that cannot be is refused, and changes nothing", async ({ app }) => {
  await app.open(drawnMap(drawing));
  for (const [label, typed, fault] of [
    ["Clearance", "-1", "Enter a number from 0 to 100."],
    ["Body columns", "1.5", "Enter a whole number from 1 to 50."],
  ]) {
    await app.field(label).fill(typed);
    await expect(app.page.getByText(fault)).toBeVisible();
    await expectAnswerOf(app);
  }
});

test("with no route, the map shows what can be reached and just the zones to blame", async ({
  app,
}) => {
  const shape = [12, 20];
  const zones = [
    rect([0, 8], [5, 10], "north"),
    rect([1, 14], [3, 17], "idle"),
    rect([6, 9], [11, 11]),
  ];
  await app.open(openMap(shape, { zones }));
  expect((await app.answer()).reasons).toEqual([
    "Zones north and 2 (rect 6 9 11 11) close the way.",
  ]);
  await expect(app.map.locator(".label.blamed")).toHaveText(["north", "2"]);
  const [reached, cutOff] = [await app.colourAt(shape, [8, 3]), await app.colourAt(shape, [8, 16])];
  expect(reached[2] - reached[0]).toBeGreaterThan(30);
  expect(Math.abs(cutOff[2] - cutOff[0])).toBeLessThan(10);
  await expect(app.page.getByRole("list", { name: "Legend" })).toHaveText(/To blame.*Reachable/);
  await app.drag(shape, [8, 10], [8, 14]);
  await app.settled();
  expect(await app.colourAt(shape, [8, 3])).toEqual(cutOff);
});

test("the pinch and the nearest free cell are marked where they are", async ({ app }) => {
  const shape = [5, 9];
  const expectAt = async (ring, cell) => {
    const [{ x, y }, wanted] = [
      await app.middleOf(`.ring.${ring} .rim`),
      (await app.locator(shape))(cell),
    ];
    expect(Math.hypot(x - wanted.x, y - wanted.y)).toBeLessThan(1);
  };
  await app.open(
    drawnMap("....#.... ....#.... S.......G ....#.... ....#....", { rule: { clearance: 1 } }),
  );
  await expectAt("pinch", [2, 4]);
  await app.open(
    drawnMap("......... ......... S...#G... ......... .........", {
      rule: { clearance: 1 },
      goal: [2, 5],
      zones: [rect([0, 5], [1, 5]), rect([3, 5], [4, 5])],
    }),
  );
  await expectAt("nearest", [2, 6]);
});
