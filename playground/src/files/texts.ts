// Maps that are written as text, which the engine reads.
import { load, loadCosts, type LoadedMap, type LoadOptions } from "gridroute";

import { checkShape, plain, type Terrain, terrainOf, wall } from "../scene/terrain";
import type { ReadingOptions } from "./reading_options";

/** Entries such as `~=3 T=wall`. */
function legendOf(text: string): Record<string, string> {
  const entries = (text.match(/\S+/g) ?? []).map((entry): [string, string] => {
    const [, key, meaning] = /^(.+?)=(.+?),?$/u.exec(entry) ?? [];
    if (key === undefined || meaning === undefined) {
      throw new Error(`the legend's entry '${entry}' is not like ~=3 or T=wall`);
    }
    return [key, meaning];
  });
  return Object.fromEntries(entries);
}

export interface Text {
  map: LoadedMap;
  numbers: "walls" | "costs";
}

/** A table of walls has a 0 for each free cell, so one without any can only hold costs. */
function holdsCosts({ grid, format }: LoadedMap): boolean {
  return (format === "csv" || format === "json") && !grid.blocked().includes(0);
}

export function readText(bytes: ArrayBuffer, name: string, options: ReadingOptions): Text {
  const { numbers, legend, walls, invert, skip, header, separator } = options;
  const shared: LoadOptions = { name, legend: legendOf(legend ?? ""), skip, header, separator };
  if (numbers !== "costs") {
    const map = load(bytes, { ...shared, walls, invert });
    if (numbers === "walls" || !holdsCosts(map)) return { map, numbers: "walls" };
  }
  return { map: loadCosts(bytes, shared), numbers: "costs" };
}

export function terrainIn({ grid }: LoadedMap): Terrain {
  checkShape(grid.shape);
  const { shape, costs, exits } = grid.toData();
  if (exits) throw new Error("the playground has no one-way cells");
  const blocked = grid.blocked();
  return terrainOf(shape, (row, col) => {
    const place = row * shape[1] + col;
    return blocked[place] ? wall : (costs?.[place] ?? plain);
  });
}

/** The engine's message, with its advice for programs put in the page's words. */
export function inPageWords(message: string): string {
  return message
    .replace("give the file to loadCosts", "read the numbers as costs")
    .replace(
      "this package reads only text maps, Moving AI maps, CSV and JSON",
      "the playground reads only text maps, Moving AI maps, CSV, JSON and images",
    );
}
