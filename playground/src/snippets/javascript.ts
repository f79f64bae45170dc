// A scene as a JavaScript module.
import { type ClimbScene, extentOf, type GridScene } from "../scene/scene";
import { climbOf, featuresOf, netsOf, routeOptionsOf, wireOptionsOf } from "../search/question";
import { lines, listed, type MapSource, type Writer } from "./snippet";

const indent = "  ";

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const members = Object.entries(value).map(([name, member]) => `${name}: ${literal(member)}`);
  return members.length === 0 ? "{}" : `{ ${members.join(", ")} }`;
}

const makers = { open: "Grid", walls: "load", costs: "loadCosts", holds: "Points" };

function headLines({ contents, name, text }: MapSource): string {
  const readsFile = contents !== "open" && text === undefined;
  return lines(
    readsFile && 'import { readFileSync } from "node:fs";',
    `import { ${makers[contents]} } from "gridroute";`,
    "",
    readsFile && `const map = readFileSync(${literal(name)}, "utf8");`,
    text && `const map = \`\\\n${text}\`;\n`,
  );
}

function gridLines(scene: GridScene, { contents }: MapSource): string {
  const { zones, links, clearance, body } = featuresOf(scene);
  const bare =
    contents === "open"
      ? `new Grid(${literal({ shape: extentOf(scene) })})`
      : `${makers[contents]}(map).grid`;
  return lines(
    `${(zones ?? links ?? clearance ?? body) ? "let" : "const"} grid = ${bare};`,
    zones && `grid = grid.withZones(${listed(zones.map(literal), indent)});`,
    links && `grid = grid.withLinks(${listed(links.map(literal), indent)});`,
    clearance !== undefined && `grid = grid.withClearance(${clearance});`,
    body && `grid = grid.withBody(${literal(body)});`,
  );
}

function routeLines(scene: GridScene): string {
  return lines(
    `const route = grid.path(${[scene.start, scene.goal, routeOptionsOf(scene)].map(literal).join(", ")});`,
    'console.log(route.status === "found" ? `cost ${route.cost}, ${route.bends} bends` : route.message);',
  );
}

function flowLines(scene: GridScene): string {
  return lines(
    `const flow = grid.flow(${literal(scene.goal)}, ${literal(routeOptionsOf(scene))});`,
    "const reached = flow.costs.filter(Number.isFinite);",
    "const highest = reached.reduce((most, cost) => Math.max(most, cost), 0);",
    "console.log(`Reached ${reached.length} cells; the highest cost is ${highest}`);",
  );
}

function wireLines(scene: GridScene): string {
  return lines(
    `const nets = ${listed(netsOf(scene).map(literal), indent)};`,
    `const wiring = grid.wires(nets, ${literal(wireOptionsOf(scene))});`,
    "console.log(`cost ${wiring.cost}, ${wiring.crossings} crossings`);",
  );
}

function climbLines(scene: ClimbScene): string {
  const { start, goal, options } = climbOf(scene);
  return lines(
    'const rows = map.trim().split("\\n").slice(1);',
    'const holds = new Points(rows.map((row) => row.split(",").map(Number)));',
    `const trip = holds.hops(${[start, goal, options].map(literal).join(", ")});`,
    'console.log(trip.status === "found" ? `${trip.hops} hops` : "No route");',
  );
}

export const writeJavaScript: Writer = (scene, map) => {
  if (scene.kind === "climb") return headLines(map) + climbLines(scene);
  const question =
    scene.kind === "diagram" ? wireLines : scene.kind === "crowd" ? flowLines : routeLines;
  return `${headLines(map)}${gridLines(scene, map)}\n${question(scene)}`;
};
