// Scenes and links, written as docs/playground.md says.
import { deflateSync } from "node:zlib";

const costOf = { "#": -1, ".": 1, S: 1, G: 1 };
const rule = {
  moves: 4,
  corners: "never",
  minimize: "cost",
  bendCost: 0,
  clearance: 0,
  body: [1, 1],
  crossingCost: 0,
  spacing: 0,
};

export function sceneOf(terrain, more = {}) {
  const [rows, cols] = terrain.shape;
  return {
    ...{ kind: "route", title: "A test", terrain, start: [0, 0], goal: [rows - 1, cols - 1] },
    ...{ zones: [], stops: [], links: [], nets: [], ...more, rule: { ...rule, ...more.rule } },
  };
}

export function openMap(shape, more) {
  return sceneOf({ shape, costs: [1], counts: [shape[0] * shape[1]] }, more);
}

export function tableMap(rows, more) {
  const costs = rows.flat();
  return sceneOf({ shape: [rows.length, rows[0].length], costs, counts: costs.map(() => 1) }, more);
}

/** From rows of `.`, `#`, digits for costs, and the ends `S` and `G`. */
export function drawnMap(drawing, more) {
  const lines = drawing.trim().split(/\s+/);
  const find = (mark) =>
    lines.flatMap((line, row) => (line.includes(mark) ? [row, line.indexOf(mark)] : []));
  const rows = lines.map((line) => [...line].map((cell) => costOf[cell] ?? Number(cell)));
  return tableMap(rows, { start: find("S"), goal: find("G"), ...more });
}

export const rect = (anchor, handle, name = "") => ({ shape: "rect", name, anchor, handle });

export function fragmentOf(scene) {
  return `v1.${deflateSync(JSON.stringify(scene)).toString("base64url")}`;
}
