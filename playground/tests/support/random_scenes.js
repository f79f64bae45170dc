// Seeded random scenes, with every feature and every setting of the rule.
import { Random } from "../../../tests/js/support/random.js";
import { tableMap } from "./scenes.js";

export const awkwardNames = [
  `<img src=x onerror="console.error(1)">`,
  `it's "$(exit 9)" \`exit 9\` \\ # 7`,
  "7",
  "a,b;c",
  '""" ${x} %s',
  "험난한 길 🚧",
];

export function randomScene(seed) {
  const random = new Random(Math.imul(seed, 0x9e3779b1));
  const kind = ["route", "route", "route", "crowd", "diagram"][seed % 5];
  const shape = [random.between(2, 14), random.between(2, 14)];
  const cell = () => random.cell(shape);
  const some = (most, make) => random.list(0, most, make);
  const costs = random.oneOf(
    [1],
    [1, 1, 1, 1, 1, 1, 1, -1],
    [1, 1, 1, 2, 9, 300, -1],
    [0, 0.1, 1.1, 1e-7],
  );
  const rows = random.table(shape, () => random.oneOf(...costs));
  const zone = () => {
    const anchor = cell();
    const name = random.oneOf("", "plain", ...awkwardNames);
    return {
      shape: random.oneOf("rect", "circle", "diamond"),
      name,
      anchor,
      handle: [anchor[0], anchor[1] + 1],
    };
  };
  const link = () => {
    const from = cell();
    const to = [(from[0] + 1) % shape[0], cell()[1]];
    return { from, to, cost: random.oneOf(0, 1.5), bothWays: random.oneOf(true, false) };
  };
  const rule = {
    moves: random.oneOf(4, 8, 16, "hex", kind === "crowd" ? 8 : "any"),
    corners: random.oneOf("never", "one-side", "always"),
    minimize: random.oneOf("cost", "bends", "cost,bends", "bends,cost"),
    bendCost: random.oneOf(0, 1.5),
    clearance: random.oneOf(0, 0, 0, 1),
    body: random.oneOf([1, 1], [1, 1], [1, 2]),
    crossingCost: random.oneOf(0, 4),
    spacing: random.oneOf(0, 1),
  };
  const base = { kind, rule, start: cell(), goal: cell() };
  if (kind !== "diagram") {
    return tableMap(rows, {
      ...base,
      zones: some(2, zone),
      links: some(2, link),
      stops: kind === "route" ? some(2, cell) : [],
    });
  }
  const net = () => ({
    from: random.between(0, 1),
    to: random.between(0, 1),
    name: random.oneOf(...awkwardNames),
  });
  return tableMap(rows, { ...base, zones: [zone(), zone()], nets: some(3, net) });
}
