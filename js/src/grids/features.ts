// What a grid may have beside its arrays.
import { cellAt, type End, endIn } from "../cells.js";
import { flag, isAbsent, list, membersOf, number, numbers, word } from "../checks.js";
import type { Pointer } from "../engine/functions.js";
import { engine, heap } from "../engine/instance.js";
import { check, out, type Scope } from "../engine/scope.js";
import { Struct } from "../engine/struct.js";

type Area =
  /** The row and the column of the centre, and the radius. */
  | { diamond: ArrayLike<number> }
  | { square: ArrayLike<number> }
  | { circle: ArrayLike<number> }
  /** The rows and columns of two opposite corners, both included. */
  | { rect: ArrayLike<number> }
  /** It covers each cell that it overlaps. */
  | { polygon: readonly End[]; holes?: readonly (readonly End[])[] };

/** A keep-out zone, such as `{ rect: [3, 4, 3, 6], name: "door" }`. */
export type Zone = Area & {
  name?: string;
  /** Each row is then an x, and each column a y. */
  world?: boolean;
};

/** A teleporter, a stair or a ladder. It costs just its cost, and is one step and no bend. */
export interface Link {
  from: End;
  to: End;
  cost: number;
  bothWays?: boolean;
}

const wraps = { none: 0, rows: 1, cols: 2, both: 3 };
/** "cols" joins the last column to the first. */
export type Wrap = keyof typeof wraps;

export interface Clearance {
  distance: number;
  world?: boolean;
}

/**
 * A soft margin. A cell at a distance d within the radius of a wall or a zone costs
 * 1 + weight × exp(−decay × (d − clearance)) times as much.
 */
export interface Inflation {
  radius: number;
  /** Left out, 3 / radius. */
  decay?: number;
  /** Left out, 4. */
  weight?: number;
  world?: boolean;
}

export interface Features {
  zones?: readonly Zone[];
  links?: readonly Link[];
  wrap?: Wrap;
  /** The rows and columns of the traveller. A position is its top left cell. */
  body?: ArrayLike<number>;
  /** Blocks each cell whose centre is within this distance of a blocked cell's. */
  clearance?: number | Clearance;
  inflation?: Inflation;
}

const areas = ["diamond", "square", "circle", "rect", "polygon"] as const;
export const checkZone = membersOf("a zone", [...areas, "holes", "name", "world"]);
const checkLink = membersOf("a link", ["from", "to", "cost", "bothWays"]);
const checkClearance = membersOf("a clearance", ["distance", "world"]);
const checkInflation = membersOf("an inflation", ["radius", "decay", "weight", "world"]);

const pairStruct = new Struct({ row: "double", col: "double" });
const ringStruct = new Struct({ vertices: "unsigned", count: "unsigned" });
const shapeStruct = new Struct({ rows: "int", cols: "int" });
const zoneStruct = new Struct({
  kind: "int",
  row: "double",
  col: "double",
  third: "double",
  fourth: "double",
  rings: "unsigned",
  ringCount: "unsigned",
  world: "bool",
  name: "text",
});
const linkStruct = new Struct({
  fromRow: "int",
  fromCol: "int",
  toRow: "int",
  toCol: "int",
  cost: "double",
  bothWays: "bool",
});
const inflationStruct = new Struct({
  size: "size",
  radius: "double",
  decay: "optional",
  weight: "optional",
  world: "bool",
});

/** An array of `gr_vertex`. */
function verticesIn(scope: Scope, vertices: readonly unknown[]): Pointer {
  const pairs = vertices.map((vertex) => numbers(vertex, "a vertex", ["row", "col"]));
  return pairStruct.writeArray(
    scope,
    pairs.map(([row, col]) => ({ row, col })),
  );
}

/** The x and the y of a place on the grid. */
export function positionOf(scope: Scope, grid: Pointer, place: End): [x: number, y: number] {
  check(engine.gr_grid_position_at(grid, verticesIn(scope, [place]), out));
  return [heap.data.getFloat64(out, true), heap.data.getFloat64(out + 8, true)];
}

function areaOf(scope: Scope, zone: Partial<Record<string, unknown>>): object {
  const [area, other] = areas.filter((name) => !isAbsent(zone[name]));
  if (area === undefined || other !== undefined || (area !== "polygon" && !isAbsent(zone.holes))) {
    throw new TypeError(`a zone needs just one of ${areas.join(", ")}; only a polygon has holes`);
  }
  const kind = areas.indexOf(area) + 1;
  if (area === "polygon") {
    const rings = [zone.polygon, ...list(zone.holes ?? [], "holes")].map((ring) => {
      const vertices = list(ring, "a ring of a polygon");
      return { vertices: verticesIn(scope, vertices), count: vertices.length };
    });
    return { kind, rings: ringStruct.writeArray(scope, rings), ringCount: rings.length };
  }
  const form = area === "rect" ? ["row1", "col1", "row2", "col2"] : ["row", "col", "radius"];
  const [row, col, third, fourth] = numbers(zone[area], area, form);
  return { kind, row, col, third, fourth };
}

/** An array of `gr_zone`. */
export function zonesIn(scope: Scope, zones: readonly Zone[]): Pointer {
  const items = list(zones, "zones").map((zone) => {
    checkZone(zone);
    return { ...(zone as Zone), ...areaOf(scope, zone as Zone) };
  });
  return zoneStruct.writeArray(scope, items);
}

/** An array of `gr_link`. */
export function linksIn(scope: Scope, grid: Pointer, links: readonly Link[]): Pointer {
  const cellOf = (end: End): number[] =>
    cellAt(endIn(scope, { grid, world: false }, end, "end of a link"));
  const items = list(links, "links").map((link) => {
    checkLink(link);
    const { from, to, cost, bothWays } = link as Link;
    const [fromRow, fromCol] = cellOf(from);
    const [toRow, toCol] = cellOf(to);
    return { fromRow, fromCol, toRow, toCol, cost: number(cost, "the cost of a link"), bothWays };
  });
  return linkStruct.writeArray(scope, items);
}

function withClearance(grid: Pointer, clearance: number | Clearance): number {
  const given = typeof clearance === "object" ? clearance : { distance: clearance };
  checkClearance(given);
  const units = Number(flag(given.world, "world"));
  return engine.gr_grid_with_clearance(grid, number(given.distance, "clearance"), units, out);
}

function withInflation(scope: Scope, grid: Pointer, inflation: Inflation): number {
  checkInflation(inflation);
  const values = { ...inflation, radius: number(inflation.radius, "radius") };
  return engine.gr_grid_with_inflation(grid, inflationStruct.write(scope, values), out);
}

/** The grid with these features too. It lasts as long as the scope. */
export function withFeatures(scope: Scope, bare: Pointer, features: Features): Pointer {
  const { zones, links, wrap, body, clearance, inflation } = features;
  let grid = bare;
  if (!isAbsent(zones)) {
    grid = scope.result(engine.gr_grid_with_zones(grid, zonesIn(scope, zones), zones.length, out));
  }
  if (!isAbsent(links)) {
    const first = linksIn(scope, grid, links);
    grid = scope.result(engine.gr_grid_with_links(grid, first, links.length, out));
  }
  if (!isAbsent(wrap)) {
    grid = scope.result(engine.gr_grid_with_wrap(grid, word(wraps, wrap, "wrap"), out));
  }
  if (!isAbsent(body)) {
    const [rows, cols] = numbers(body, "body", ["rows", "cols"]);
    grid = scope.result(
      engine.gr_grid_with_body(grid, shapeStruct.write(scope, { rows, cols }), out),
    );
  }
  if (!isAbsent(clearance)) grid = scope.result(withClearance(grid, clearance));
  return isAbsent(inflation) ? grid : scope.result(withInflation(scope, grid, inflation));
}
