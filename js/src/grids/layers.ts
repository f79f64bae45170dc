// The arrays of a grid, on their way into the engine.
import type { Shape } from "../cells.js";
import {
  integer,
  isAbsent,
  isList,
  isOfBytes,
  membersOf,
  number,
  numbers,
  wrongType,
} from "../checks.js";
import type { Pointer } from "../engine/functions.js";
import { heap } from "../engine/instance.js";
import type { Scope } from "../engine/scope.js";
import { Struct } from "../engine/struct.js";
import { GridrouteError } from "../errors.js";

/** A value for each cell: a list of rows, or one flat array that holds them row by row. */
export type Layer<Value> = ArrayLike<Value> | readonly ArrayLike<Value>[];

/** Where a grid lies in the world. Row 0 has the highest y. */
export interface Frame {
  /** The x and the y of the outer corner of the bottom left cell; left out, 0 and 0. */
  origin?: ArrayLike<number>;
  /** The width of a cell, and unless there is a `yResolution` its height too. */
  resolution: number;
  /** In radians, anticlockwise. */
  yaw?: number;
  yResolution?: number;
}

export interface Layers {
  /** The rows and the columns. A list of rows shows it by itself. */
  shape?: ArrayLike<number>;
  /** True, or any number but 0, is a wall. */
  blocked?: Layer<number | boolean>;
  /** In both, null, NaN and Infinity are walls. A cost may not be negative. */
  costs?: Layer<number | null>;
  elevation?: Layer<number | null>;
  /** The cells that the map calls unknown. Only explanations and pictures take notice. */
  unknown?: Layer<number | boolean>;
  /** Needed for anything in world units. */
  frame?: Frame;
}

const layersStruct = new Struct({
  size: "size",
  rows: "int",
  cols: "int",
  blocked: "unsigned",
  blockedCount: "unsigned",
  costsDoubles: "unsigned",
  costsFloats: "unsigned",
  costsCount: "unsigned",
  elevationDoubles: "unsigned",
  elevationFloats: "unsigned",
  elevationCount: "unsigned",
  unknown: "unsigned",
  unknownCount: "unsigned",
  frame: "unsigned",
});

const frameStruct = new Struct({
  size: "size",
  x: "double",
  y: "double",
  resolution: "double",
  yaw: "double",
  yResolution: "optional",
});
const checkFrame = membersOf("a frame", ["origin", "resolution", "yaw", "yResolution"]);

function hasRows(layer: unknown): layer is ArrayLike<unknown>[] {
  return Array.isArray(layer) && isList(layer[0]);
}

export function shapeOf({ shape, blocked, costs, elevation }: Layers): Shape {
  if (!isAbsent(shape)) {
    const [rows, cols] = numbers(shape, "shape", ["rows", "cols"]);
    return [integer(rows, "the number of rows"), integer(cols, "the number of columns")];
  }
  for (const layer of [blocked, costs, elevation] as unknown[]) {
    if (hasRows(layer)) return [layer.length, layer[0]?.length ?? 0];
  }
  const isDrawn = typeof (blocked as unknown[] | undefined)?.[0] === "string";
  throw new TypeError(
    isDrawn
      ? "blocked must hold numbers; load() reads a map that is drawn in characters"
      : "give a shape, [rows, cols], or give blocked or costs as a list of rows",
  );
}

/** The layer's rows, or the flat array alone, once they are known to fit the shape. */
function stretchesOf(layer: unknown, name: string, [rows, cols]: Shape): ArrayLike<unknown>[] {
  const checkLength = (part: unknown, what: string, wanted: number, items: string): void => {
    if (!isList(part)) throw wrongType(what, "an array or a typed array", part);
    if (part.length === wanted) return;
    const grid = `a grid of ${rows}x${cols} needs ${wanted}`;
    const message = `${what} has ${part.length} ${items}, but ${grid}`;
    throw new GridrouteError("shape_mismatch", message, { shape: [rows, cols] });
  };
  if (!hasRows(layer)) {
    checkLength(layer, name, rows * cols, "entries");
    return [layer as ArrayLike<unknown>];
  }
  checkLength(layer, name, rows, "rows");
  for (const [i, row] of layer.entries()) checkLength(row, `row ${i} of ${name}`, cols, "entries");
  return layer;
}

/** How to store the values of a layer. */
interface Storage {
  Type: typeof Uint8Array | typeof Float32Array | typeof Float64Array;
  /** Whether an array can be copied as it is. */
  takes: (stretch: unknown) => boolean;
  convert: (value: unknown, name: string) => number;
}

const fitsFloats = (stretch: unknown): boolean =>
  isOfBytes(stretch) ||
  [Float32Array, Uint16Array, Int16Array].some((Type) => stretch instanceof Type);

const flags: Storage = {
  Type: Uint8Array,
  takes: isOfBytes,
  convert: (value, name) => Number(typeof value === "boolean" ? value : number(value, name) !== 0),
};
const masks: Storage = {
  Type: Uint8Array,
  takes: isOfBytes,
  convert(value, name) {
    const bits = number(value, name);
    if ((bits & 255) === bits) return bits;
    throw new GridrouteError("bad_value", `${name} must be from 0 to 255, not ${bits}`);
  },
};
const doubles: Storage = {
  Type: Float64Array,
  takes: (stretch) => stretch instanceof Float64Array,
  convert: (value, name) => (value === null ? NaN : number(value, name)),
};
const floats: Storage = { ...doubles, Type: Float32Array, takes: fitsFloats };

function layerIn(scope: Scope, layer: unknown, name: string, shape: Shape, how: Storage): Pointer {
  if (isAbsent(layer)) return 0;
  const stretches = stretchesOf(layer, name, shape);
  const count = shape[0] * shape[1];
  const block = scope.allocate(count * how.Type.BYTES_PER_ELEMENT);
  const values = new how.Type(heap.bytes.buffer, block, count);
  let at = 0;
  try {
    for (const stretch of stretches) {
      if (how.takes(stretch)) {
        values.set(stretch as ArrayLike<number>, at);
        at += stretch.length;
      } else {
        for (let i = 0; i < stretch.length; ++i, ++at) values[at] = how.convert(stretch[i], name);
      }
    }
  } catch (error) {
    const cell = `${Math.floor(at / shape[1])},${at % shape[1]}`;
    if (error instanceof Error) error.message = `cell ${cell} of ${error.message}`;
    throw error;
  }
  return block;
}

/** The address of the doubles, and that of the floats. */
function numbersIn(scope: Scope, layer: unknown, name: string, shape: Shape): [Pointer, Pointer] {
  return (hasRows(layer) ? layer : [layer]).every(fitsFloats)
    ? [0, layerIn(scope, layer, name, shape, floats)]
    : [layerIn(scope, layer, name, shape, doubles), 0];
}

function frameIn(scope: Scope, frame: Frame | undefined): Pointer {
  if (isAbsent(frame)) return 0;
  checkFrame(frame);
  const [x, y] = numbers(frame.origin ?? [0, 0], "origin", ["x", "y"]);
  return frameStruct.write(scope, {
    ...frame,
    x,
    y,
    resolution: number(frame.resolution, "resolution"),
  });
}

export function exitsIn(scope: Scope, exits: unknown, shape: Shape): Pointer {
  return layerIn(scope, exits, "exits", shape, masks);
}

/** A `gr_layers`. */
export function layersIn(scope: Scope, layers: Layers): Pointer {
  const shape = shapeOf(layers);
  const [rows, cols] = shape;
  const countOf = (layer: unknown): number => (isAbsent(layer) ? 0 : rows * cols);
  // The engine has the words for a shape that cannot be.
  if (rows < 1 || cols < 1) return layersStruct.write(scope, { rows, cols });
  const [costsDoubles, costsFloats] = numbersIn(scope, layers.costs, "costs", shape);
  const [elevationDoubles, elevationFloats] = numbersIn(
    scope,
    layers.elevation,
    "elevation",
    shape,
  );
  return layersStruct.write(scope, {
    rows,
    cols,
    blocked: layerIn(scope, layers.blocked, "blocked", shape, flags),
    blockedCount: countOf(layers.blocked),
    costsDoubles,
    costsFloats,
    costsCount: countOf(layers.costs),
    elevationDoubles,
    elevationFloats,
    elevationCount: countOf(layers.elevation),
    unknown: layerIn(scope, layers.unknown, "unknown", shape, flags),
    unknownCount: countOf(layers.unknown),
    frame: frameIn(scope, layers.frame),
  });
}
