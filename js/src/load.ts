// Maps that are written as text.
import { type Cell, cellAt, cellsAt } from "./cells.js";
import { flag, integer, isAbsent, membersOf, wrongType } from "./checks.js";
import { engine } from "./engine/instance.js";
import { check, inScope, out, pointerAt, textAt } from "./engine/scope.js";
import { Struct } from "./engine/struct.js";
import { GridrouteError, type Warning } from "./errors.js";
import { Grid } from "./grids/grid.js";
import { GridState } from "./grids/state.js";

export type Format = "text" | "movingai" | "csv" | "json";

/** How to read a map. What is left out is guessed, with a warning wherever that could lose data. */
export interface LoadOptions {
  /** The file's name. Messages use it, and its extension hints at the format. */
  name?: string;
  format?: Format;
  /**
   * What characters or numbers mean, such as `{ "~": 3, T: "wall" }`. A key may also be a range such
   * as "3..7", or "other". A meaning is a cost, "wall", "free", "unknown", "start", "goal", or the
   * directions in which a cell may be left, such as "exit:E,N". One entry may also be a string,
   * such as "~=3".
   */
  legend?: Readonly<Record<string, string | number>> | string;
  /** The characters that are walls; all others are then free. */
  walls?: string;
  /** Swaps free cells and walls. */
  invert?: boolean;
  /** What becomes of the cells that the legend calls unknown. */
  unknown?: "blocked" | "free";
  /** In JSON, the member that holds the rows. */
  layer?: string;
  /** The lines at the top to pass over. */
  skip?: number;
  header?: boolean;
  /** One character, or "space", "tab" or "none". */
  separator?: string;
}

export interface LoadedMap {
  grid: Grid;
  /** The ends that the map marks. */
  starts: Cell[];
  goals: Cell[];
  format: Format;
  warnings: Warning[];
}

/** A file's text, or its bytes. */
export type FileContent = string | Uint8Array | ArrayBuffer;

const checkOptions = membersOf("load", [
  ...["name", "format", "legend", "walls", "invert", "unknown"],
  ...["layer", "skip", "header", "separator"],
]);

const entryStruct = new Struct({ key: "text", meaning: "text" });
const readingStruct = new Struct({
  size: "size",
  name: "text",
  asCosts: "bool",
  format: "text",
  walls: "text",
  invert: "bool",
  unknown: { blocked: 0, free: 1 },
  legend: "unsigned",
  legendCount: "unsigned",
  layer: "text",
  skip: "optional",
  header: "optional",
  separator: "text",
});
/** Those of `MapView` in js/native/. */
const offsets = { starts: 4, goals: 12, format: 20, warnings: 28 };

function bytesOf(content: unknown): Uint8Array {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  if (ArrayBuffer.isView(content))
    return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  throw wrongType("a map", "a file's text or its bytes", content);
}

function entriesOf(legend: unknown): { key: string; meaning: unknown }[] {
  const parts = typeof legend === "string" ? /^(.+?)=(.+)$/su.exec(legend) : null;
  if (parts) return [{ key: String(parts[1]), meaning: parts[2] }];
  if (Object.prototype.toString.call(legend) !== "[object Object]") {
    throw wrongType("legend", "a plain object", legend);
  }
  return Object.entries(legend as object).map(([key, meaning]: [string, unknown]) => ({
    key,
    meaning: typeof meaning === "number" ? String(meaning) : meaning,
  }));
}

function read(content: FileContent, options: LoadOptions, asCosts: boolean): LoadedMap {
  checkOptions(options);
  const { name, skip, header } = options;
  if (!isAbsent(skip) && integer(skip, "skip") < 0) {
    throw new GridrouteError("bad_value", "skip may not be negative", { value: skip });
  }
  const bytes = bytesOf(content);
  const legend = entriesOf(options.legend ?? {});
  return inScope((scope) => {
    const reading = readingStruct.write(scope, {
      ...options,
      name: name ?? "map",
      asCosts,
      legend: entryStruct.writeArray(scope, legend),
      legendCount: legend.length,
      header: isAbsent(header) ? undefined : Number(flag(header, "header")),
    });
    const map = scope.result(engine.js_load(scope.bytes(bytes), bytes.length, reading, out));
    check(engine.gr_grid_shape(pointerAt(map), out));
    const lines = textAt(map + offsets.warnings)
      .split("\n")
      .slice(0, -1);
    return {
      grid: new Grid(new GridState(pointerAt(map), { shape: cellAt(out) })),
      starts: cellsAt(map + offsets.starts),
      goals: cellsAt(map + offsets.goals),
      format: textAt(map + offsets.format) as Format,
      warnings: lines.map((line) => JSON.parse(line) as Warning),
    };
  });
}

/** Reads a map: one drawn in characters, a Moving AI map, or a table of walls in CSV or JSON. */
export function load(content: FileContent, options: LoadOptions = {}): LoadedMap {
  return read(content, options, false);
}

/** Reads a table of costs, whose only walls are the cells with no finite cost. */
export function loadCosts(
  content: FileContent,
  options: Omit<LoadOptions, "walls" | "invert"> = {},
): LoadedMap {
  return read(content, options, true);
}
