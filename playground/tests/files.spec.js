// Opening the user's own maps.
import { readFileSync } from "node:fs";

import { expect, test } from "./support/playground.js";
import { command, inCheckout } from "./support/programs.js";

const movingAi = "type octile\nheight 3\nwidth 4\nmap\n.@..\n.@..\n....\n";

test("each kind of text is read, as people save it", async ({ app }) => {
  await app.open();
  for (const [name, content, kind, cost] of [
    ["town.txt", readFileSync(inCheckout("examples/town.txt")), "a text map, with 10×40", 44],
    ["notepad.txt", Buffer.from("\uFEFFS#G\r\n...\r\n", "utf16le"), "a text map, with 2×3", 4],
    ["arena.map", movingAi, "a Moving AI map, with 3×4", 6.41],
    ["walls.csv", "0;1;0\r\n0;0;0\r\n", "a table of walls, with 2×3", 4],
    ["costs.csv", "1,inf,1\n1,2.25,1\n", "a table of costs, with 2×3", 5.25],
    ["even.csv", "3,3\n3,3\n", "a table of costs, with 2×2", 6],
    ["rows.json", "[[0, 1, 0], [0, 0, 0]]", "a table of walls, with 2×3", 4],
  ]) {
    expect(await app.pick(name, content)).toEqual([`Read ${name} as ${kind} cells.`]);
    expect(await app.cost(), name).toBe(cost);
  }
});

test("an image has the command's walls, and can be read otherwise", async ({ app }) => {
  const path = inCheckout("examples/warehouse.png");
  const expectWallsOf = async (...words) => {
    const ends = [];
    for (const [label, option] of [
      ["Start", "--from"],
      ["Goal", "--to"],
    ]) {
      await app.field("Selected").selectOption({ label });
      ends.push(
        option,
        `${await app.field("Row").inputValue()},${await app.field("Column").inputValue()}`,
      );
    }
    const { cost } = JSON.parse(command(["path", path, "--json", ...ends, ...words]).stdout);
    expect(cost).toBeGreaterThan(100);
    expect(await app.cost()).toBe(cost);
  };
  await app.open();
  expect((await app.pick("floor.png", readFileSync(path), "image/png"))[0]).toContain(
    "dark pixels",
  );
  await expectWallsOf();
  await app.button("Reading options").click();
  await app.field("Threshold").fill("0.9");
  await app.field("Invert").check();
  await app.button("Read again").click();
  await expect(app.notice).toContainText("light pixels");
  await expectWallsOf("--threshold", 0.9, "--invert");
});

test("a file is opened by dropping it", async ({ app }) => {
  await app.open();
  const dataTransfer = await app.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["S#G\n...\n"], "dropped.txt"));
    return transfer;
  });
  await app.map.dispatchEvent("dragover", { dataTransfer });
  await expect(app.page.getByText("Drop a text map")).toBeVisible();
  await app.map.dispatchEvent("drop", { dataTransfer });
  await app.verdictOn("dropped.txt");
  expect(await app.cost()).toBe(4);
  await app.button("Undo").click();
  expect(await app.cost()).toBe(137.95);
});

test("a bad file gets a message that names the cause, and leaves the work as it was", async ({
  app,
}) => {
  await app.open();
  const before = await app.answer();
  const png = readFileSync(inCheckout("examples/warehouse.png"));
  for (const [name, content, cause, type] of [
    ["empty.txt", "", "empty.txt: is empty"],
    ["ragged.csv", "0,0\n0\n", "ragged.csv:2: this row has 1 cell, but the first has 2"],
    ["short.map", movingAi.slice(0, -5), "short.map"],
    ["report.pdf", "%PDF-1.4\n\0\0\x01", "is a binary file"],
    ["grey.pgm", "P2\n1 1\n255\n0\n", "the playground reads only text maps"],
    ["wide.txt", ".".repeat(5000), "1×5000 cells, but the playground holds only 4096 a side"],
    ["cut.png", png.subarray(0, png.length / 2), "cut.png: it is damaged", "image/png"],
  ]) {
    const [message, rest] = await app.pick(name, content, type);
    expect([message, rest]).toEqual([expect.stringContaining(cause), "Your work is as it was."]);
    await expect(app.trouble).toContainText(name);
  }
  expect(await app.answer()).toEqual(before);
  await expect(app.button("Undo")).toBeDisabled();
});

test("the options that a message names are there to be set", async ({ app }) => {
  await app.open();
  expect((await app.pick("moat.txt", "S~G\n.~.\n"))[0]).toContain("the option 'legend'");
  await app.button("Reading options").click();
  await app.page.getByRole("textbox", { name: "Legend" }).fill("~=7");
  await app.page.keyboard.press("Enter");
  await expect(app.notice).toContainText("Read moat.txt");
  expect(await app.cost()).toBe(8);

  expect(await app.pick("tiles.csv", "0,2,0\n0,0,0\n0,3,0\n")).toEqual([
    "Read tiles.csv as a table of walls, with 3×3 cells.",
    expect.stringContaining("if they are costs, read the numbers as costs"),
  ]);
  await app.button("Reading options").click();
  await app.field("Numbers are").selectOption({ label: "Costs" });
  await app.button("Read again").click();
  await expect(app.notice).toContainText("a table of costs");
});
