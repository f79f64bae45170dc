// Maps are read, and answers drawn, as the command does it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { Grid, load, loadCosts, Points } from "gridroute";

import { file, flags, run } from "./support/command.js";

const example = (name) => `${process.env.GRIDROUTE_CHECKOUT}/examples/${name}`;
const drawn = "S#G\n.~.\n";

const maps = [
  ["a.txt", "S#G\n...\n"],
  ["a.txt", "\uFEFFS#G\r\n...\r\n"],
  ["a.txt", Buffer.from("\uFEFFS█G\n...", "utf16le")],
  ["a.txt", drawn, { legend: { "~": 3 } }],
  ["a.txt", `A title\n${drawn}`, { skip: 1, walls: "#" }],
  ["a.txt", "#.#\n###\n", { invert: true }],
  ["a.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n"],
  ["a.csv", "0;1;0\n0;0;0\n"],
  ["a.csv", "0,2,0\n0,3,0\n"],
  ["a.json", '{"rows": [[0, 1, 0], [0, 0, 0]]}', { layer: "rows" }],
  ["a.txt", "S#G\n.\t.\u0001\n"],
  ["a.json", "[[0, 1], [0"],
  ["a.txt", ""],
];

for (const [name, content, options = {}] of maps) {
  test(`load reads ${JSON.stringify(String(content))} as the command does`, () => {
    const legend = options.legend && Object.entries(options.legend)[0].join("=");
    const words = flags({ ...options, legend, from: [[0, 0]], to: [[0, 2]] });
    const { status, stdout, stderr } = run([
      "path",
      file(name, content),
      ...words,
      "--json",
      "--json-errors",
    ]);
    const codes = stderr
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line).code);
    const read = () => load(content, { name, ...options });
    if (status === 2) return assert.throws(read, { code: codes.at(-1), message: new RegExp(name) });
    assert.deepEqual(read().grid.path([0, 0], [0, 2]), JSON.parse(stdout));
    assert.deepEqual(
      read().warnings.map(({ code }) => code),
      codes,
    );
  });
}

test("a map gives its ends and its format, from text or from bytes", () => {
  const { starts, goals, format } = load(new TextEncoder().encode("S#G\n...").buffer);
  assert.deepEqual([starts, goals, format], [[[0, 0]], [[0, 2]], "text"]);
  assert.equal(loadCosts("1,2.5\n4,inf").grid.path([1, 0], [0, 1]).cost, 3.5);
});

test("the advice of a message can be followed", () => {
  assert.match(load("1,2\n3,4").warnings[0].message, /to loadCosts/);
  assert.equal(load(drawn, { legend: "~=wall" }).grid.isBlocked([1, 1]), true);
});

test("an image is refused by name", () => {
  const image = readFileSync(`${process.env.GRIDROUTE_CHECKOUT}/docs/diagram.png`);
  assert.throws(() => load(image), { name: "GridrouteError", message: /png|PNG/ });
});

test("a picture is the command's", () => {
  const { grid, starts, goals } = load(readFileSync(example("town.txt")));
  const svg = file("picture.svg", "");
  for (const [zone, moves] of [
    [[0, 10, 4, 10], 8],
    [[0, 10, 9, 10], 4],
  ]) {
    run(["path", example("town.txt"), `--zone=rect ${zone}`, `--moves=${moves}`, "--picture", svg]);
    const { picture } = grid
      .withZones({ rect: zone })
      .path(starts, goals, { moves, picture: true });
    // The two compress the cells differently.
    const withoutCells = (text) => text.replace(/base64,[^"]*/g, "");
    assert.equal(withoutCells(picture), withoutCells(readFileSync(svg, "utf8")));
  }
});

test("every answer can be drawn, and users' text stays text", () => {
  const name = '<script>"&';
  const grid = new Grid({ shape: [5, 30], zones: [{ rect: [0, 2, 4, 12], name }] });
  const picture = name;
  const pictures = [
    grid.draw({ caption: name }),
    grid.path([0, 0], [0, 20], { picture }).picture,
    grid.field([0, 0], { picture }).picture,
    grid.flow([0, 0], { picture }).picture,
    grid.corridor([0, 0], [4, 1], { picture }).picture,
    grid.wires([{ start: [0, 14], goal: [4, 29], name }], { picture: true }).picture,
    new Points([0, 0, 1, 1], { ids: [name, "b"] }).hops(0, 1, { picture: true }).picture,
  ];
  for (const svg of pictures) {
    assert.match(svg, /<svg[^]*&lt;script&gt;/);
    assert.doesNotMatch(svg, /<script/);
  }
});
