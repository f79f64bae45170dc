import assert from "node:assert/strict";
import { test } from "node:test";

import { Grid } from "gridroute";

import { gridWords, run, zoneText } from "./support/command.js";
import { randomGrid, randomLink, randomZone } from "./support/questions.js";
import { Random } from "./support/random.js";

/** Edits the grid, and gives the same edit as a request to `gridroute live`. */
function edit(random, live, ids) {
  const { shape } = live;
  const cells = () => random.list(1, 4, () => random.cell(shape));
  const kind = random.oneOf("set", "set", "paste", "zone", "link");
  if (kind === "set") {
    const edits = { blocked: cells(), free: cells(), costs: [[...random.cell(shape), 2.5]] };
    live.set(edits);
    return { op: "set", ...edits };
  }
  if (kind === "paste") {
    const blocked = random.table([2, 3], () => random.between(0, 1));
    live.paste([0, 0], { blocked });
    return { op: "paste", corner: [0, 0], blocked };
  }
  if (ids[kind].length > 1) {
    const id = ids[kind].shift();
    live[kind === "zone" ? "removeZone" : "removeLink"](id);
    return { op: `remove_${kind}`, [kind]: id };
  }
  if (kind === "zone") {
    const zone = randomZone(random, shape);
    ids.zone.push(live.addZone(zone));
    return { op: "add_zone", zone: zoneText(zone) };
  }
  const { bothWays, ...link } = randomLink(random, shape);
  ids.link.push(live.addLink({ ...link, bothWays }));
  return { op: "add_link", ...link, both_ways: bothWays };
}

test("random edits give the answers of the command's pipe", () => {
  const random = new Random(4);
  for (let round = 0; round < 40; ++round) {
    const options = randomGrid(random, 7);
    // A cell with no cost cannot be opened.
    options.costs &&= options.costs.map((row) => row.map((cost) => cost ?? 9));
    const live = new Grid(options).live();
    const [moves, to] = [random.oneOf(4, 8), random.cell(live.shape)];
    const follower = live.follow(to, { moves });
    const ids = { zone: [], link: [] };
    const requests = [];
    const routes = random.list(30, 30, () => {
      const from = random.cell(live.shape);
      requests.push(edit(random, live, ids), { op: "path", from, to, moves, explain: true });
      const route = live.path(from, to, { moves });
      const followed = follower.path(from);
      assert.equal(followed.status, route.status);
      assert.ok(!(Math.abs(followed.cost - route.cost) > 1e-9));
      return route;
    });
    const { stdout } = run(
      ["live", ...gridWords(options)],
      requests.map((request) => JSON.stringify(request)).join("\n"),
    );
    const printed = stdout.trim().split("\n").map(JSON.parse);
    assert.deepEqual(
      routes,
      printed.filter((_, i) => i % 2 === 1),
    );
  }
});

test("a snapshot and the first grid are left alone, and so is a grid whose edit is refused", () => {
  const grid = new Grid({ blocked: [[0, 0, 0]] });
  const live = grid.live();
  const snapshot = live.snapshot();
  assert.throws(
    () =>
      live.set({
        blocked: [
          [0, 1],
          [0, 3],
        ],
      }),
    { code: "outside_grid" },
  );
  assert.equal(live.isBlocked([0, 1]), false);
  live.set({ blocked: [0, 1] });
  assert.deepEqual(
    [grid, snapshot, live, grid.withCells({ blocked: [0, 1] })].map((each) =>
      each.isBlocked([0, 1]),
    ),
    [false, false, true, true],
  );
  assert.throws(() => live.removeZone(0), { code: "bad_value", message: "there is no zone 0" });
});
