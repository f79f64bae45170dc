// The three judge problems, against `gridroute judge`.
import { expect, test } from "./support/playground.js";
import { command } from "./support/programs.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const input = (app) => app.page.getByRole("textbox", { name: /^Input/ });
const solve = (problem, text) => command(["judge", "solve", problem], text);

async function paste(app, text) {
  await app.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await input(app).focus();
  await app.page.keyboard.press("ControlOrMeta+v");
}

async function expectOutputFor(app, problem, text) {
  await app.settled();
  expect(`${await app.field("Output").textContent()}\n`).toBe(solve(problem, text).stdout);
}

const families = {
  Zones: [
    ["random", 40],
    ["sealed", 30],
    ["serpentine", 60],
    ["strip", 9],
    ["scatter", 3000],
  ],
  Laser: [
    ["random", 12],
    ["dense", 100],
    ["ties", 40],
    ["strip", 7],
  ],
  Climb: [
    ["random", 30],
    ["cloud", 300],
    ["sealed", 200],
    ["largest", 50],
    ["zigzag", 50000],
  ],
};

for (const [title, cases] of Object.entries(families)) {
  const problem = title.toLowerCase();
  test(`${problem} has the command's answer for its example and for pasted inputs`, async ({
    app,
  }) => {
    await app.example(title);
    await expectOutputFor(app, problem, await input(app).inputValue());
    for (const [family, size] of cases) {
      const { stdout } = command([
        "judge",
        "generate",
        problem,
        "--family",
        family,
        "--size",
        size,
      ]);
      await paste(app, `\uFEFF${stdout.replaceAll("\n", " \r\n")}`);
      await expect
        .poll(async () => (await input(app).inputValue()).slice(0, 999))
        .toBe(stdout.slice(0, 999));
      await expectOutputFor(app, problem, stdout);
    }
  });
}

const badInputs = {
  Zones: ["3 3\n1\n4 1 0\n", "3 3\n2\n2 2 0\n", "3 3\n1\n2 2 0\n2 2 0\n", "3 3\n1\n2 x 0\n"],
  Laser: ["3 2\nC.C\n..\n", "3 1\nC#C\n", "3 1\nCCC\n", "3 1\nC..\n", "3 2\nC.C\n"],
  Climb: ["1 3\n1 4\n", "2 3\n1 1\n"],
};

test("a bad input gets the command's message, and leaves the scene alone", async ({ app }) => {
  for (const [title, texts] of Object.entries(badInputs)) {
    await app.example(title);
    const before = await app.answer();
    for (const text of texts) {
      await input(app).fill(text);
      await app.button("Solve").click();
      const [, line, message] = /input:(\d+): (.*)/.exec(solve(title.toLowerCase(), text).stderr);
      expect(await app.page.locator(".fault").textContent()).toBe(
        `Line ${line}: ${message}.`.replace("?.", "?"),
      );
      await expect(input(app)).toHaveValue(text);
    }
    expect(await app.answer()).toEqual(before);
  }
});

test("an input may come as a file, and a long one is shown in part but copied whole", async ({
  app,
}) => {
  await app.example("Climb");
  const { stdout } = command(["judge", "generate", "climb", "--family", "chain", "--size", 9000]);
  expect(await app.pick("big.in", Buffer.from(`\uFEFF${stdout}`, "utf16le"))).toEqual([
    "Read big.in as an input of climb.",
  ]);
  await expectOutputFor(app, "climb", stdout);
  expect(await input(app).inputValue()).toMatch(/… and [\d,]+ more lines$/);
  await app.button("Copy the whole input").click();
  await app.button("Copied").waitFor();
  expect(await app.page.evaluate(() => navigator.clipboard.readText())).toBe(stdout);
  expect((await app.pick("short.in", "2 3\n1 1\n"))[0]).toBe(
    "short.in: line 2: the input ends before a hold's x.",
  );
  expect((await app.pick("map.txt", "S.G\n"))[0]).toContain("as a text map");
});

test("typing survives a reload, and once it is solved, Undo brings the old input back", async ({
  app,
}) => {
  await app.example("Laser");
  const first = await input(app).inputValue();
  await input(app).fill("3 1\nC.C");
  await app.saved();
  await app.page.reload();
  await app.button("Solve").click();
  await expect(app.field("Output")).toHaveText("0");
  await app.button("Undo").click();
  await expect(input(app)).toHaveValue(first);
  await expectOutputFor(app, "laser", first);
});

test("the laser's mirrors lie the right way, and its input follows the edits", async ({ app }) => {
  await app.example("Laser");
  await paste(app, "4 2\nC*C.\n....\n");
  await expect(app.field("Output")).toHaveText("2");
  const mirrors = (await app.map.locator(".mirrors .rim").getAttribute("d")).split("M").slice(1);
  const slopes = mirrors.map((mirror) => {
    const [x1, y1, x2, y2] = mirror.split(/[ L]/).map(Number);
    return (x2 - x1) * (y2 - y1) > 0 ? "\\" : "/";
  });
  expect(slopes).toEqual(["\\", "/"]);
  await app.drag([2, 4], [1, 1], [0, 2]);
  await app.drag([2, 4], [0, 0], [0, 2]);
  await expect(input(app)).toHaveValue(/^4 2\nC\*C\.\n\.\*[.*]\.\n$/);
  await expect(app.field("Output")).toHaveText("-1");
});

test("the climb shows its reach, and the gap that is too wide for it", async ({ app }) => {
  await app.example("Climb");
  await paste(app, "2 5\n1 2\n2 5\n");
  await expect(app.field("Output")).toHaveText("-1");
  await expect(app.map.getByText("a gap of 3")).toBeVisible();
  await app.field("Reach").fill("3");
  expect((await app.answer()).Moves).toBe(2);
  await expect(app.map.locator(".reach")).toHaveAttribute("d", /^(M[^M]*){2}$/);
  await app.field("Reach").fill("2");
  await app.drag([6, 5], [1, 3]);
  await expect(input(app)).toHaveValue("3 5\n1 2\n2 5\n3 4\n");
  await expect(app.field("Output")).toHaveText("3");
});

test("a problem fixes the rule, until its map is set free", async ({ app }) => {
  await app.example("Zones");
  await expect(app.radio("8")).toBeDisabled();
  await expect(app.field("Clearance")).toHaveAccessibleDescription(
    "The judge’s problem fixes the rule.",
  );
  await app.drag([40, 56], [2, 30], [2, 32]);
  await expect(input(app)).toHaveValue(/\n3 31 2\n$/);
  const fixed = await app.cost();
  await app.button("Edit this map freely").click();
  await app.radio("8").check();
  expect(await app.cost()).toBeLessThan(fixed);
});
