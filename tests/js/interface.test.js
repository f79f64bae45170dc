// What is particular to JavaScript: the forms of arguments, plain results, and errors.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";

import { Grid, GridrouteError, Points } from "gridroute";

import { run } from "./support/command.js";
import { randomGrid } from "./support/questions.js";
import { Random } from "./support/random.js";

const rows = [
  [0, 1, 0],
  [0, 0, 0],
];
const grid = new Grid({ blocked: rows });
const route = grid.path([0, 0], [0, 2]);

test("a route is a plain object", () => {
  const waypoints = [
    [0, 0],
    [1, 0],
    [1, 2],
    [0, 2],
  ];
  assert.deepEqual(route, { status: "found", cost: 4, length: 4, steps: 4, bends: 2, waypoints });
  const { cells, poses } = grid.path([0, 0], [1, 1], { cells: true, poses: 2 });
  assert.deepEqual(cells, [
    [0, 0],
    [1, 0],
    [1, 1],
  ]);
  assert.deepEqual(poses.at(-1), { x: 1, y: 1, yaw: 0 });
});

test("each form of an array gives the same grid", () => {
  const flat = rows.flat();
  const forms = [
    flat,
    flat.map(Boolean),
    Uint8Array.of(9, ...flat).subarray(1),
    Float32Array.from(flat, (wall) => wall / 4),
    Int32Array.from(flat, (wall) => wall * 256),
    rows.map((row) => Uint8Array.from(row)),
    Buffer.from(flat),
    runInNewContext("Uint8Array.of(0, 1, 0, 0, 0, 0)"),
  ];
  for (const blocked of forms) {
    assert.deepEqual(new Grid({ shape: [2, 3], blocked }).path([0, 0], [0, 2]), route);
  }
  for (const wall of [null, NaN, Infinity]) {
    assert.deepEqual(
      new Grid({
        costs: [
          [1, wall, 1],
          [1, 1, 1],
        ],
      }).path([0, 0], [0, 2]),
      route,
    );
  }
});

test("a grid copies what it is given", () => {
  const [blocked, zone] = [new Uint8Array(3), { rect: [0, 0, 0, 0] }];
  const copy = new Grid({ shape: [1, 3], blocked, zones: [zone] });
  blocked[1] = 1;
  zone.rect[3] = 2;
  assert.equal(new Grid(copy.toData()).path([0, 1], [0, 2]).cost, 1);
});

test("the ends of a batch may be one typed array, and one end serves for all", () => {
  assert.deepEqual(grid.paths(Int32Array.of(0, 0, 0, 0), [0, 2]), [route, route]);
  assert.deepEqual(grid.paths([], []), []);
});

test("each `with` method does what the constructor's option does, and so does the plain data", () => {
  const random = new Random(5);
  for (let round = 0; round < 100; ++round) {
    const options = randomGrid(random, 2);
    const { blocked, costs, zones = [], links = [], exits = null, inflation } = options;
    let built = new Grid({ blocked, costs }).withZones(zones).withLinks(links).withExits(exits);
    built = built.withClearance(options.clearance ?? 0).withWrap(options.wrap ?? "none");
    built = built.withBody(options.body ?? [1, 1]);
    if (inflation) built = built.withInflation(inflation.radius, inflation);
    const start = random.cell(built.shape);
    const expected = new Grid(options).field(start);
    assert.deepEqual(built.field(start), expected);
    assert.deepEqual(new Grid(structuredClone(built.toData())).field(start), expected);
  }
});

test("a flow and a range give steps and routes", () => {
  const flow = grid.flow(
    [
      [0, 2],
      [0, 0],
    ],
    { initial: [0, 9], returnNearest: true },
  );
  assert.deepEqual(flow.route([0, 0]), { ...route, start_index: 0, goal_index: 0 });
  assert.deepEqual([flow.next([0, 0]), flow.next([0, 2])], [[1, 0], null]);
  assert.deepEqual(flow.nearest, Int32Array.of(0, -1, 0, 0, 0, 0));
  const range = new Grid({ shape: [999, 999] }).reachable([500, 500], { maxCost: 2 });
  assert.equal(range.costs.filter(Number.isFinite).length, 13);
  assert.deepEqual(range.route([500, 502]).waypoints, [
    [500, 500],
    [500, 502],
  ]);
  assert.equal(range.route([0, 0]).status, "no_route");
});

test("a flow in world units steps in them, and a copy of it has the arrays alone", () => {
  const flow = new Grid({ shape: [1, 3], frame: { resolution: 10 } }).flow([5, 5], { world: true });
  assert.deepEqual([flow.next([21, 1]), flow.next([5, 5])], [[15, 5], null]);
  assert.deepEqual(Object.keys(structuredClone(flow)), ["corner", "shape", "costs", "directions"]);
});

test("wires stay where an earlier answer had them, even one that was stored as JSON", () => {
  const sheet = new Grid({ shape: [9, 9] });
  const nets = [{ start: [0, 0], goal: [8, 8], leave: "E" }];
  const detour = sheet.withZones({ rect: [0, 2, 6, 8] }).wires(nets);
  const kept = sheet.wires(nets, { previous: JSON.parse(JSON.stringify(detour)) });
  assert.deepEqual(kept.wires[0].waypoints, detour.wires[0].waypoints);
  assert.notDeepEqual(sheet.wires(nets).wires[0].waypoints, detour.wires[0].waypoints);
});

test("unknown cells and frames", () => {
  const frame = { origin: [10, 20], resolution: 2, yResolution: 4 };
  const room = new Grid({ blocked: [[0, 1, 0]], unknown: [[0, 1, 0]], frame });
  assert.equal(room.explain([0, 0], [0, 2]).code, "unknown_space");
  assert.deepEqual(
    [room.positionOf([0, 1]), room.cellAt([13, 22])],
    [
      [13, 22],
      [0, 1],
    ],
  );
});

test("points take ids and flat arrays", () => {
  const points = new Points(Float32Array.of(0, 0, 3, 4, 6, 8), { ids: ["a", "b", "c"] });
  assert.deepEqual(points.hops("a", "c", { reach: 5 }).stops, ["a", "b", "c"]);
  assert.equal(points.hops([{ index: 0 }, { index: 1 }], "c").start_index, 1);
});

test("a timeout is a route's status, and a field's error", () => {
  assert.equal(grid.path([0, 0], [0, 2], { timeout: 0 }).status, "timed_out");
  assert.throws(() => grid.field([0, 0], { timeout: 0 }), { code: "timed_out" });
});

test("bad input is a GridrouteError with the command's code, message and facts", () => {
  const { stderr } = run(["path", "--size=2x3", "--from=0,0", "--to=2,0", "--json-errors"]);
  const { code, message, facts } = JSON.parse(stderr);
  assert.throws(() => grid.path([0, 0], [2, 0]), { name: "GridrouteError", code, message, facts });
  assert.ok(new GridrouteError("bad_value", "") instanceof Error);
});

test("each mistake gets an error that names it", () => {
  const path = (options) => () => grid.path([0, 0], [0, 2], options);
  const make = (options) => () => new Grid(options);
  class Door {
    get rect() {
      return [0, 0, 0, 0];
    }
  }
  const mistakes = [
    [path({ bend_cost: 2 }), TypeError, /did you mean bendCost/],
    [path({ bendCost: "2" }), TypeError, /bendCost must be a number, not "2"/],
    [path({ bendCost: -1 }), GridrouteError, /bend cost must be from 0/],
    [path({ moves: 6 }), GridrouteError, /moves must be one of 4 \| 8 \| 16 \| hex \| any/],
    [path({ moves: "constructor" }), GridrouteError, /moves must be one of/],
    [path({ leave: "up" }), GridrouteError, /leave must be one of N/],
    [path({ tolerance: 1 }), GridrouteError, /tolerance.*nearest/],
    [path({ world: true }), GridrouteError, /frame|world/],
    [path({ maxRise: 1 }), GridrouteError, /'maxRise' needs .* to new Grid as 'elevation'/],
    [path(Object.create({ moves: 8 })), TypeError, /plain object, not one that inherits moves/],
    [path(new Map([["moves", 8]])), TypeError, /plain object, not a collection/],
    [() => grid.withZones(new Door()), TypeError, /inherits rect/],
    [() => grid.withCells({ blocked: new Uint8Array(6) }), TypeError, /looks like a mask/],
    [path(8), TypeError, /the options of path must be an object/],
    [() => grid.path({ x: 0, y: 0 }, [0, 2]), TypeError, /the start must be \[row, col\]/],
    [() => grid.path([0.5, 0], [0, 2]), GridrouteError, /0\.5/],
    [() => grid.path([2 ** 32, 0], [0, 2]), GridrouteError, /outside/],
    [
      () =>
        grid.paths(
          [
            [0, 0],
            [0, 0],
          ],
          [],
        ),
      GridrouteError,
      /2 starts but 0 goals/,
    ],
    [() => grid.withZones({ circle: [1, 1] }), TypeError, /circle must be \[row, col, radius\]/],
    [() => grid.draw(route), TypeError, /picture: true/],
    [make({ blocked: new Uint8Array(6) }), TypeError, /give a shape/],
    [make({ blocked: ["#.", ".."] }), TypeError, /load\(\) reads/],
    [make({ blocked: [[0, 0], [0]] }), GridrouteError, /row 1 of blocked has 1 entries/],
    [make({ shape: [2, 2], blocked: new Uint8Array(6) }), GridrouteError, /2x2 needs 4/],
    [make({ costs: [[1, -1]] }), GridrouteError, /negative/],
    [make({ costs: [[1, undefined]] }), TypeError, /^cell 0,1 of costs must be a number/],
    [make({ shape: [0, 5] }), GridrouteError, /0x5/],
    [() => new Points([1, 2, 3]), GridrouteError, /no whole number of points/],
  ];
  for (const [mistake, kind, message] of mistakes) {
    assert.throws(mistake, { name: kind.name, message });
  }
});

test("the package is one script with its types and its licences, and needs no other", () => {
  const manifest = JSON.parse(readFileSync("node_modules/gridroute/package.json"));
  assert.ok(run(["--version"]).stdout.includes(manifest.version));
  assert.deepEqual([manifest.dependencies, manifest.scripts], [undefined, undefined]);
  assert.match(readFileSync("node_modules/gridroute/NOTICES", "utf8"), /fflate/);
  for (const module of ["nodenext", "preserve"]) {
    const flags = ["--strict", "--noEmit", "--lib", "es2022", "--module", module];
    execFileSync("node", ["node_modules/typescript/bin/tsc", ...flags, "usage.ts"], {
      stdio: "inherit",
    });
  }
});

test("a choice of headings may be written as an explanation gives it", () => {
  const open = new Grid({ shape: [5, 5] });
  const [text, listed] = ["N,W", ["N", "W"]].map((leave) => open.path([2, 2], [2, 4], { leave }));
  assert.deepEqual([text.cost, text], [4, listed]);
});

test("blocked() refuses a cell, and names the call that takes one", () => {
  assert.throws(() => new Grid({ shape: [2, 2] }).blocked([0, 0]), /isBlocked/);
});

test("blocked() tells of all cells what isBlocked tells of one", () => {
  const random = new Random(5);
  for (let round = 0; round < 100; ++round) {
    const drawn = new Grid(randomGrid(random, 3));
    const [height, width] = drawn.shape;
    const cells = Array.from({ length: height * width }, (_, i) => [
      Math.floor(i / width),
      i % width,
    ]);
    const each = Uint8Array.from(cells, (cell) => drawn.isBlocked(cell));
    assert.deepEqual(drawn.blocked(), each);
    assert.deepEqual(drawn.live().blocked(), each);
  }
});
