// A scene as a Python program.
import { portsOf } from "../scene/ports";
import { type ClimbScene, extentOf, type GridScene, type Link, type Zone } from "../scene/scene";
import {
  climbOf,
  featuresOf,
  numbersOf,
  routeOptionsOf,
  wireHeadings,
  wireOptionsOf,
} from "../search/question";
import { joinedBy, lines, listed, type MapSource, type Writer } from "./snippet";

const indent = "    ";

/** A list of numbers is a tuple. A string of JSON is one of Python too. */
function literal(value: unknown): string {
  if (typeof value === "boolean") return value ? "True" : "False";
  if (!Array.isArray(value)) return JSON.stringify(value);
  const items = value.map(literal).join(", ");
  return typeof value[0] === "number" ? `(${items})` : `[${items}]`;
}

function argumentsOf(values: readonly unknown[], options: object = {}): string {
  const keywords = Object.entries(options).map(
    ([name, value]) => `${joinedBy("_", name)}=${literal(value)}`,
  );
  return [...values.map(literal), ...keywords].join(", ");
}

function zoneCall(zone: Zone): string {
  const type = { rect: "Rect", circle: "Circle", diamond: "Diamond" }[zone.shape];
  return `gr.${type}(${argumentsOf(numbersOf(zone), zone.name ? { name: zone.name } : {})})`;
}

function linkCall({ from, to, cost, bothWays }: Link): string {
  return `gr.Link(${argumentsOf([from, to, cost], { bothWays })})`;
}

function numbersIn(source: string): string {
  return `[[float(number) for number in line.split(",")] for line in ${source}]`;
}

function bareGrid(scene: GridScene, { contents, name, text }: MapSource): string {
  if (contents === "open") return `gr.Grid(shape=${literal(extentOf(scene))})`;
  if (text === undefined)
    return `gr.${contents === "costs" ? "load_costs" : "load"}(${literal(name)})`;
  if (contents === "costs") return `gr.Grid(costs=${numbersIn("MAP.split()")})`;
  return `gr.Grid(blocked=[[cell == "#" for cell in line] for line in MAP.split()])`;
}

function gridLines(scene: GridScene, map: MapSource): string {
  const { zones, links, clearance, body } = featuresOf(scene);
  return lines(
    `grid = ${bareGrid(scene, map)}`,
    zones && `grid = grid.with_zones(${listed(scene.zones.map(zoneCall), indent)})`,
    links && `grid = grid.with_links(${listed(links.map(linkCall), indent)})`,
    clearance !== undefined && `grid = grid.with_clearance(${clearance})`,
    body && `grid = grid.with_body(${literal(body)})`,
  );
}

function routeLines(scene: GridScene): string {
  return lines(
    `start, goal = ${argumentsOf([scene.start, scene.goal])}`,
    `rule = dict(${argumentsOf([], routeOptionsOf(scene))})`,
    "route = grid.path(start, goal, **rule)",
    "if route:",
    `${indent}print(f"cost {route.cost}, {route.bends} bends")`,
    "else:",
    `${indent}print(grid.explain(start, goal, **rule).message)`,
  );
}

function flowLines(scene: GridScene): string {
  return lines(
    `flow = grid.flow(${argumentsOf([scene.goal], routeOptionsOf(scene))})`,
    'reached = flow.costs[flow.costs < float("inf")]',
    'print(f"Reached {reached.size} cells; the highest cost is {reached.max(initial=0)}")',
  );
}

function wireLines(scene: GridScene): string {
  const ports = portsOf(scene);
  const options = { ...wireHeadings, ...wireOptionsOf(scene) };
  return lines(
    ...(["start", "goal", "name"] as const).map(
      (part) => `${part}s = ${literal(ports.map((net) => net[part]))}`,
    ),
    `wiring = grid.wires(starts, goals, names=names, ${argumentsOf([], options)})`,
    'print(f"cost {wiring.cost}, {wiring.crossings} crossings")',
  );
}

function climbLines(scene: ClimbScene, { name, text }: MapSource): string {
  const { start, goalText, options } = climbOf(scene);
  return lines(
    `holds = ${text === undefined ? `gr.load_points(${literal(name)})` : `gr.Points(${numbersIn("MAP.split()[1:]")})`}`,
    `trip = holds.hops(${argumentsOf([start, goalText], options)})`,
    'print(f"{trip.hops} hops" if trip else "No route")',
  );
}

export const writePython: Writer = (scene, map) => {
  const head = lines("import gridroute as gr", "", map.text && `MAP = """\\\n${map.text}"""\n`);
  if (scene.kind === "climb") return head + climbLines(scene, map);
  const question =
    scene.kind === "diagram" ? wireLines : scene.kind === "crowd" ? flowLines : routeLines;
  return `${head}${gridLines(scene, map)}\n${question(scene)}`;
};
