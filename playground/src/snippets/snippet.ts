import { type Contents, contentsOf, fileNameOf, fileTextOf } from "../files/map_file";
import type { Scene } from "../scene/scene";

/** Where a snippet finds its map. */
export interface MapSource {
  contents: Contents;
  name: string;
  /** The file's text, if the snippet is to hold it. */
  text?: string;
}

export type Writer = (scene: Scene, map: MapSource) => string;

export function mapSourceOf(scene: Scene, isEmbedded: boolean): MapSource {
  const contents = contentsOf(scene);
  const text = isEmbedded && contents !== "open" ? fileTextOf(scene) : undefined;
  return { contents, name: fileNameOf(scene), text };
}

/** `bendCost` with `-` is `bend-cost`. */
export function joinedBy(separator: string, name: string): string {
  return name.replace(/[A-Z]/g, (capital) => separator + capital.toLowerCase());
}

/** A list with one item on each line. */
export function listed(items: readonly string[], indent: string): string {
  return items.length === 0 ? "[]" : `[\n${items.map((item) => `${indent}${item},\n`).join("")}]`;
}

/** The lines that are there, each with its end. */
export function lines(...all: (string | false | undefined)[]): string {
  return all.map((line) => (typeof line === "string" ? `${line}\n` : "")).join("");
}
