// What the command answers to one of questions.js, in the form of answers.js.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";

const folder = mkdtempSync("command-");
const headings = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

export function run(words, input) {
  return spawnSync(process.env.GRIDROUTE, words.map(String), { encoding: "utf8", input });
}

export function file(name, content) {
  writeFileSync(`${folder}/${name}`, content);
  return `${folder}/${name}`;
}

const lines = (rows, separator = ",") =>
  rows.map((row) => `${row.map((value) => value ?? "inf").join(separator)}\n`).join("");

function numbersIn(name) {
  const words = readFileSync(`${folder}/${name}`, "utf8").trim().split(/[,\n]/);
  return words.map((word) => (word === "inf" ? Infinity : Number(word)));
}

export function zoneText({ name = "", ...zone }) {
  const [shape, numbers] = Object.entries(zone)[0];
  return `${shape} ${numbers.join(" ")} ${name}`.trim();
}

function mapWords({ blocked, exits, frame }) {
  const masks = [...new Set(exits?.flat())];
  const rows = blocked.map((row, r) =>
    row.map((wall, c) => (wall || !exits ? wall : 2 + masks.indexOf(exits[r][c]))),
  );
  const legend = masks.map((mask, i) => {
    const open = headings.filter((_, bit) => (mask >> bit) & 1);
    return `--legend=${2 + i}=exit:${open.join() || "none"}`;
  });
  if (!frame) return [file("map.json", JSON.stringify(rows)), ...legend];
  const header = [
    ["ncols", rows[0].length],
    ["nrows", rows.length],
    ["xllcorner", frame.origin[0]],
    ["yllcorner", frame.origin[1]],
    ["cellsize", frame.resolution],
  ];
  return [file("map.asc", lines([...header, ...rows], " ")), ...legend];
}

/** `{ bendCost: 2, via: [a, b] }` is `--bend-cost=2 --via=a --via=b`. */
export function flags(options) {
  const repeated = ["via", "from", "to", "zone"];
  return Object.entries(options).flatMap(([name, given]) => {
    const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    const values = given === undefined ? [] : repeated.includes(name) ? given : [given];
    return values.map((value) => (value === true ? flag : `${flag}=${value}`));
  });
}

export function gridWords(grid, penalty) {
  const links = grid.links?.map(({ from, to, cost, bothWays }) => [from, to, cost, bothWays]);
  const linkHeader = ["from_row,from_col,to_row,to_col,cost,both_ways"];
  const words = flags({
    costs: grid.costs && file("costs.json", JSON.stringify(grid.costs)),
    elevation: grid.elevation && file("heights.json", JSON.stringify(grid.elevation)),
    links: links && file("links.csv", lines([linkHeader, ...links])),
    zone: grid.zones?.map(zoneText),
    penalty: penalty && `${penalty[1]} ${zoneText(penalty[0])}`,
    wrap: grid.wrap,
    body: grid.body?.join("x"),
    clearance: grid.clearance?.distance ?? grid.clearance,
    inflation: grid.inflation?.radius,
    inflationDecay: grid.inflation?.decay,
    inflationWeight: grid.inflation?.weight,
  });
  return [...mapWords(grid), ...words];
}

function hopsWords({ points, space, ends, options }) {
  const header = { plane: "x,y", volume: "x,y,z", globe: "lat,lon" }[space];
  const [from, to] = ends.map((end) => [end.axis ? `${end.axis}>=${end.low}` : end]);
  return [
    "hops",
    file("points.csv", lines([[header], ...points])),
    ...flags({ from, to, ...options }),
  ];
}

function endWords({ call, ends, options }) {
  const header = options.world ? "from_x,from_y,to_x,to_y" : "from_row,from_col,to_row,to_col";
  const [from, to] = call === "flow" ? [undefined, ...ends] : ends;
  if (call === "paths") {
    const pairs = from.map((start, i) => [start, to[i]]);
    return flags({ queries: file("queries.csv", lines([[header], ...pairs])), explain: true });
  }
  if (call === "wires") {
    const nets = from.map(({ start, goal, name }) => [start, goal, name]);
    return flags({ nets: file("nets.csv", lines([[header, "name"], ...nets])) });
  }
  if (call === "path" || call === "matrix") return flags({ from, to });
  const directions = call === "flow" ? `${folder}/directions.csv` : undefined;
  return [...flags({ from, to, directions }), "-o", `${folder}/costs.csv`];
}

function wordsFor(question) {
  if (question.call === "hops") return hopsWords(question);
  const { call, grid, penalty, options } = question;
  const { slopeCost } = options;
  const rule = Array.isArray(slopeCost)
    ? { ...options, slopeCost: file("slopes.csv", lines([["grade,factor"], ...slopeCost])) }
    : options;
  const name = { paths: "batch", flow: "field", corridor: "field" }[call] ?? call;
  return [name, ...gridWords(grid, penalty), ...endWords(question), ...flags(rule)];
}

function ask(question) {
  const { call, grid } = question;
  const { status, stdout, stderr } = run([...wordsFor(question), "--json", "--json-errors"]);
  const objects = (text) => text.trim().split("\n").map(JSON.parse);
  if (status === 2) return { refused: objects(stderr).at(-1).code };
  const printed = objects(stdout);
  if (call === "paths") return printed;
  if (call === "matrix") return printed[0].costs;
  if (!["field", "flow", "corridor"].includes(call)) return printed[0];
  // Where no cell is reached, the command writes no array.
  const array = (name, otherwise) =>
    status === 0 ? numbersIn(name) : grid.blocked.flat().fill(otherwise);
  return {
    costs: array("costs.csv", Infinity),
    directions: call === "flow" ? array("directions.csv", -1) : undefined,
  };
}

export function commandsAnswers(questions) {
  return questions.map((question) => JSON.stringify(ask(question)));
}
