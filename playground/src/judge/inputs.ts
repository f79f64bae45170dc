// The inputs of the three judge problems, to scenes and back. docs/judge.md has their formats.
import type { Cell, Shape } from "gridroute";

import { mostHolds, mostZones, ranges } from "../scene/limits";
import {
  type ClimbScene,
  type GridScene,
  gridScene,
  type Hold,
  isSame,
  type Scene,
} from "../scene/scene";
import { longestSide, openTerrain, plain, shapeOf, terrainOf, wall } from "../scene/terrain";
import { radiusOf, roundZone } from "../scene/zones";
import { counted } from "../words";
import { Tokens } from "./tokens";

export type Problem = "zones" | "laser" | "climb";

export const judgesReach = 2;
const farthest = ranges.distance.max;

export function problemOf({ kind }: Scene): Problem | undefined {
  return kind === "zones" || kind === "laser" || kind === "climb" ? kind : undefined;
}

function readZones(tokens: Tokens): GridScene {
  const rows = tokens.number("the number of rows", 1, longestSide);
  const cols = tokens.number("the number of columns", 1, longestSide);
  const zones = Array.from({ length: tokens.number("the number of zones", 0, mostZones) }, () => {
    const row = tokens.number("a zone's row", 1, rows) - 1;
    const col = tokens.number("a zone's column", 1, cols) - 1;
    return roundZone("diamond", [row, col], tokens.number("a zone's radius", 0, farthest));
  });
  tokens.expectEnd("the last zone");
  return gridScene({ kind: "zones", title: "Zones", terrain: openTerrain([rows, cols]), zones });
}

function readLaser(tokens: Tokens): GridScene {
  const cols = tokens.number("the width", 1, longestSide);
  const shape: Shape = [tokens.number("the height", 1, longestSide), cols];
  const ends: Cell[] = [];
  const lines = Array.from({ length: shape[0] }, (_, row) => {
    const line = tokens.word("the map's last row");
    const stray = /[^.*C]/u.exec(line);
    if (stray) tokens.fail(`'${stray[0]}' is none of . * and C`);
    if (line.length !== cols) {
      tokens.fail(`this row has ${counted(line.length, "character")}, but the width is ${cols}`);
    }
    for (const { index } of line.matchAll(/C/g)) {
      if (ends.push([row, index]) > 2) tokens.fail("a third C; two mark the ends");
    }
    return line;
  });
  tokens.expectEnd("the map's last row");
  const [start, goal] = ends;
  if (!start || !goal) tokens.fail(`two Cs must mark the ends, but the map has ${ends.length}`);
  const terrain = terrainOf(shape, (row, col) => (lines[row]?.[col] === "*" ? wall : plain));
  return gridScene({ kind: "laser", title: "Laser", terrain, start, goal });
}

function readClimb(tokens: Tokens): ClimbScene {
  const count = tokens.number("the number of holds", 0, mostHolds);
  const top = tokens.number("the height of the top", 0, farthest);
  const holds = Array.from({ length: count }, (): Hold => [
    tokens.number("a hold's x", 0, farthest),
    tokens.number("a hold's y", 0, top),
  ]);
  tokens.expectEnd("the last hold");
  const width = Math.min(holds.reduce((most, [x]) => Math.max(most, x), 0) + judgesReach, farthest);
  return { kind: "climb", title: "Climb", holds, width, top, reach: judgesReach };
}

/** Each problem's input has two numbers on its first line. */
export function beginsAsInput(text: string): boolean {
  return /^\s*\d+[ \t]+\d+[ \t]*[\r\n]/.test(text);
}

export function readInput(problem: Problem, text: string): Scene {
  return { zones: readZones, laser: readLaser, climb: readClimb }[problem](new Tokens(text));
}

function linesOf(scene: Scene): (string | number)[][] {
  if (scene.kind === "climb") return [[scene.holds.length, scene.top], ...scene.holds];
  const { terrain, zones, start, goal } = scene;
  if (scene.kind === "zones") {
    const diamonds = zones.map((zone) => [zone.anchor[0] + 1, zone.anchor[1] + 1, radiusOf(zone)]);
    return [shapeOf(terrain), [zones.length], ...diamonds];
  }
  const character = (cost: number, cell: Cell): string =>
    isSame(cell, start) || isSame(cell, goal) ? "C" : cost === wall ? "*" : ".";
  const rows = terrain.map((costs, row) => [
    Array.from(costs, (cost, col) => character(cost, [row, col])).join(""),
  ]);
  return [shapeOf(terrain).reverse(), ...rows];
}

export function writeInput(scene: Scene): string {
  return linesOf(scene)
    .map((words) => `${words.join(" ")}\n`)
    .join("");
}
