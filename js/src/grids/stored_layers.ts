// The arrays of a grid, copied out of the engine.
import type { Shape } from "../cells.js";
import type { Pointer } from "../engine/functions.js";
import { engine, heap } from "../engine/instance.js";
import { type Copies, Resident } from "../engine/residents.js";
import { check, inScope, made, out } from "../engine/scope.js";
import { Struct } from "../engine/struct.js";
import { exitsIn, type Frame, layersIn } from "./layers.js";

/** Flat arrays, row by row. One that the grid lacks is left out. */
export interface FlatLayers {
  shape: Shape;
  blocked?: Uint8Array;
  unknown?: Uint8Array;
  /** With any penalties, and without the inflation. */
  costs?: Float32Array | Float64Array;
  elevation?: Float32Array | Float64Array;
  exits?: Uint8Array;
}

const viewStruct = new Struct({
  nonWalls: "unsigned",
  nonWallsStride: "unsigned",
  unknown: "unsigned",
  unknownStride: "unsigned",
  costsDoubles: "unsigned",
  costsFloats: "unsigned",
  costsCount: "unsigned",
  elevationDoubles: "unsigned",
  elevationFloats: "unsigned",
  elevationCount: "unsigned",
  exits: "unsigned",
  exitsCount: "unsigned",
});

const bitsStruct = new Struct({ first: "unsigned", stride: "unsigned" });

function unpacked(bits: Uint8Array, [rows, cols]: Shape, flip: number): Uint8Array {
  const bytes = new Uint8Array(rows * cols);
  for (let row = 0, stride = bits.length / rows; row < rows; ++row) {
    for (let col = 0; col < cols; ++col) {
      bytes[row * cols + col] = (((bits[row * stride + (col >> 3)] ?? 0) >> (col & 7)) & 1) ^ flip;
    }
  }
  return bytes;
}

function unpackedLayers(packed: FlatLayers): FlatLayers {
  const { shape, blocked, unknown } = packed;
  return {
    ...packed,
    blocked: blocked && unpacked(blocked, shape, 1),
    unknown: unknown && unpacked(unknown, shape, 0),
  };
}

/** 1 for each cell that a route may not enter. */
export function blockedCells(grid: Pointer, shape: Shape): Uint8Array {
  check(engine.js_free_cells(grid, out));
  const { first, stride } = bitsStruct.read(out);
  return unpacked(heap.bytes.subarray(first, first + shape[0] * stride), shape, 1);
}

class BareGrid extends Resident {
  constructor(
    readonly packed: FlatLayers,
    private readonly frame: Frame | undefined,
  ) {
    super();
  }

  protected make(): Pointer {
    return inScope((scope) => {
      const layers = { ...unpackedLayers(this.packed), frame: this.frame };
      const bare = scope.result(engine.gr_grid_new(layersIn(scope, layers), out));
      const exits = exitsIn(scope, layers.exits, layers.shape);
      return made(engine.gr_grid_with_exits(bare, exits, layers.exits?.length ?? 0, out));
    });
  }
}

/** Grids that shared their arrays derive from one bare grid again, and so go on sharing them. */
export class StoredLayers {
  private users = 0;

  private constructor(private readonly bare: BareGrid) {
    bare.belongTo(this);
  }

  static of(grid: Pointer, shape: Shape, frame: Frame | undefined, copies: Copies): StoredLayers {
    const once = <Copy>(key: string, copy: () => Copy): Copy => {
      if (!copies.has(key)) copies.set(key, copy());
      return copies.get(key) as Copy;
    };
    const block = (first: Pointer, size: number): ArrayBuffer =>
      once(String(first), () => heap.bytes.buffer.slice(first, first + size));
    const bytes = (first: Pointer, size: number): Uint8Array | undefined =>
      first === 0 ? undefined : new Uint8Array(block(first, size));
    const numbers = (doubles: Pointer, floats: Pointer, count: number): FlatLayers["costs"] => {
      if (doubles !== 0) return new Float64Array(block(doubles, 8 * count));
      return floats === 0 ? undefined : new Float32Array(block(floats, 4 * count));
    };
    const stored = inScope((scope) => {
      const view = viewStruct.read(scope.result(engine.js_layers(grid, out)));
      return once(JSON.stringify([view, shape, frame]), () => {
        const packed = {
          shape,
          blocked: bytes(view.nonWalls, shape[0] * view.nonWallsStride),
          unknown: bytes(view.unknown, shape[0] * view.unknownStride),
          costs: numbers(view.costsDoubles, view.costsFloats, view.costsCount),
          elevation: numbers(view.elevationDoubles, view.elevationFloats, view.elevationCount),
          exits: bytes(view.exits, view.exitsCount),
        };
        return new StoredLayers(new BareGrid(packed, frame));
      });
    });
    ++stored.users;
    return stored;
  }

  layers(): FlatLayers {
    return unpackedLayers(this.bare.packed);
  }

  bareGrid(): Pointer {
    return this.bare.handle();
  }

  /** For a grid that no longer needs it. */
  release(): void {
    if (--this.users === 0) this.bare.free();
  }
}
