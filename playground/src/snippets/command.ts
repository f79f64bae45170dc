// A scene as a command for a POSIX shell.
import { type ClimbScene, extentOf, type GridScene, type Zone } from "../scene/scene";
import {
  climbOf,
  featuresOf,
  netsOf,
  numbersOf,
  routeOptionsOf,
  wireOptionsOf,
} from "../search/question";
import { joinedBy, lines, type MapSource, type Writer } from "./snippet";

const lineWidth = 80;

function shellWord(text: string): string {
  return /^[\w,.+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

function quotedField(text: string): string {
  return /^[a-z]*$/i.test(text) ? text : `"${text.replaceAll('"', '""')}"`;
}

type Value = string | number | boolean | undefined;

/** An option repeats for each item of a list, and a cell is an item. */
function flags(options: Record<string, Value | readonly (Value | readonly number[])[]>): string[] {
  return Object.entries(options).flatMap(([name, given]) => {
    const flag = `--${joinedBy("-", name)}`;
    const values = typeof given === "object" ? given : given === undefined ? [] : [given];
    return values.map((value) => (value === true ? flag : `${flag} ${shellWord(String(value))}`));
  });
}

function zoneText(zone: Zone): string {
  return [zone.shape, ...numbersOf(zone), quotedField(zone.name)].join(" ").trim();
}

/** A table that the command reads from a here-document, as its file number 3. */
interface Table {
  option: "links" | "nets";
  rows: string[];
}

interface Call {
  name: string;
  words: string[];
  table?: Table;
}

const endColumns = "from_row,from_col,to_row,to_col";

function linkTable({ links }: GridScene): Table | undefined {
  if (links.length === 0) return undefined;
  const rows = links.map(({ from, to, cost, bothWays }) => [from, to, cost, bothWays].join());
  return { option: "links", rows: [`${endColumns},cost,both_ways`, ...rows] };
}

function netTable(scene: GridScene): Table {
  const rows = netsOf(scene).map(({ start, goal, leave, arrive, name }) =>
    [start, goal, leave, arrive, quotedField(name)].join(),
  );
  return { option: "nets", rows: [`${endColumns},leave,arrive,name`, ...rows] };
}

function gridCall(scene: GridScene): Call {
  const { clearance, body } = featuresOf(scene);
  const grid = flags({ clearance, body: body?.join("x"), zone: scene.zones.map(zoneText) });
  if (scene.kind === "diagram") {
    return {
      name: "wires",
      words: [...flags(wireOptionsOf(scene)), ...grid],
      table: netTable(scene),
    };
  }
  const words = [...flags({ to: [scene.goal], ...routeOptionsOf(scene) }), ...grid];
  const table = linkTable(scene);
  if (scene.kind === "crowd") return { name: "field", words: [...words, "-o field.csv"], table };
  return { name: "path", words: [...flags({ from: [scene.start] }), ...words], table };
}

function climbCall(scene: ClimbScene): Call {
  const { start, goalText, options } = climbOf(scene);
  return { name: "hops", words: flags({ from: [start], to: goalText, ...options }) };
}

function wrapped(words: readonly string[]): string {
  let [text, width] = ["", 0];
  for (const word of words) {
    const breaks = width > 0 && width + word.length > lineWidth;
    text += (breaks ? " \\\n  " : width > 0 ? " " : "") + word;
    width = (breaks ? 2 : width + 1) + word.length;
  }
  return text;
}

function mapWord({ contents, name, text }: MapSource, size: string): string {
  const file = text === undefined ? name : "-";
  return { open: `--size ${size}`, walls: file, holds: file, costs: `--costs ${file}` }[contents];
}

export const writeCommand: Writer = (scene, map) => {
  const { name, words, table } = scene.kind === "climb" ? climbCall(scene) : gridCall(scene);
  const documents = [
    ...(table ? [`--${table.option} /dev/fd/3 3<<'TABLE'`] : []),
    ...(map.text === undefined ? [] : ["<<'MAP'"]),
  ];
  return lines(
    wrapped(["gridroute", name, mapWord(map, extentOf(scene).join("x")), ...words, ...documents]),
    table && [...table.rows, "TABLE"].join("\n"),
    map.text && `${map.text}MAP`,
  );
};
