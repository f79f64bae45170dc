// A scene is all that the user has drawn and chosen. It is plain data, and never changes.
// Links and stored work hold it too, so a change to these types needs a new version in keep/.
import type { Cell, Shape } from "gridroute";

import { shapeOf, type Terrain } from "./terrain";

export interface Zone {
  shape: "rect" | "circle" | "diamond";
  name: string;
  /** Two opposite corners of a rect. Of the others, the centre and a cell on the rim. */
  anchor: Cell;
  handle: Cell;
}

export interface Link {
  from: Cell;
  to: Cell;
  cost: number;
  bothWays: boolean;
}

/** A wire to be routed, from the right side of one zone to the left side of another. */
export interface Net {
  from: number;
  to: number;
  name: string;
}

/** What the controls are set to. rule.ts says which of them are in force. */
export interface Rule {
  moves: 4 | 8 | 16 | "hex" | "any";
  corners: "never" | "one-side" | "always";
  minimize: "cost" | "bends" | "cost,bends" | "bends,cost";
  bendCost: number;
  clearance: number;
  body: Shape;
  crossingCost: number;
  spacing: number;
}

/** Each kind uses only some of the members: a crowd has no start, and a diagram no ends at all. */
export interface GridScene {
  kind: "route" | "crowd" | "diagram" | "zones" | "laser";
  title: string;
  terrain: Terrain;
  zones: readonly Zone[];
  start: Cell;
  goal: Cell;
  stops: readonly Cell[];
  links: readonly Link[];
  nets: readonly Net[];
  rule: Rule;
}

export type Hold = [x: number, y: number];

export interface ClimbScene {
  kind: "climb";
  title: string;
  holds: readonly Hold[];
  /** The greatest x that a hold may have, and the y of the top. */
  width: number;
  top: number;
  reach: number;
}

export type Scene = GridScene | ClimbScene;

export const defaultRule: Rule = {
  moves: 4,
  corners: "never",
  minimize: "cost",
  bendCost: 0,
  clearance: 0,
  body: [1, 1],
  crossingCost: 0,
  spacing: 0,
};

type Given = Pick<GridScene, "title" | "terrain"> &
  Partial<Omit<GridScene, "rule">> & { rule?: Partial<Rule> };

/** What is left out is empty, and the ends are two opposite corners. */
export function gridScene(given: Given): GridScene {
  const [rows, cols] = shapeOf(given.terrain);
  return {
    kind: "route",
    zones: [],
    start: [0, 0],
    goal: [rows - 1, cols - 1],
    stops: [],
    links: [],
    nets: [],
    ...given,
    rule: { ...defaultRule, ...given.rule },
  };
}

/** A climb counts as a grid too, with a cell for each place where a hold may be. */
export function extentOf(scene: Scene): Shape {
  return scene.kind === "climb" ? [scene.top + 1, scene.width + 1] : shapeOf(scene.terrain);
}

export function cellOfHold({ top }: ClimbScene, [x, y]: Hold): Cell {
  return [top - y, x];
}

export function holdAt({ top }: ClimbScene, [row, col]: Cell): Hold {
  return [col, top - row];
}

/** It stays the same through edits, and changes when another map takes the scene's place. */
export function identityOf(scene: Scene): string {
  return [scene.title, ...extentOf(scene)].join();
}

export function isSame(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** `cell`, moved as far as it is from `from` to `to`. */
export function shifted(cell: Cell, from: Cell, to: Cell): Cell {
  return [cell[0] + to[0] - from[0], cell[1] + to[1] - from[1]];
}
