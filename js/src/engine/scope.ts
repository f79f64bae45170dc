// The memory of one call into the engine: its arguments, and the results that are only read.
import { text } from "../checks.js";
import { GridrouteError, type Warning } from "../errors.js";
import type { Pointer } from "./functions.js";
import { engine, heap } from "./instance.js";
import { makeRoom } from "./residents.js";

/** Small arguments are stacked here, which spares a `malloc` for each. */
const stackSize = 16_384;
const stack = engine.malloc(stackSize);
let stackTop = stack;
let depth = 0;

/** The last argument of each function that gives a result. */
export const out = engine.malloc(16);

// A map's byte-order mark is the engine's to judge, and one in a name is a part of it.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();

export function pointerAt(address: Pointer): Pointer {
  return heap.data.getUint32(address, true);
}

/** Reads a `Text` of js/native/. */
export function textAt(address: Pointer): string {
  const first = pointerAt(address);
  return decoder.decode(heap.bytes.subarray(first, first + pointerAt(address + 4)));
}

function outOfMemory(): GridrouteError {
  return new GridrouteError("out_of_memory", "out of memory: WebAssembly has 4 GB at most");
}

/** Throws the engine's error, if the code is one. */
export function check(code: number): void {
  if (code === 0) return;
  if (engine.js_error_json(out) !== 0) throw outOfMemory();
  const json = pointerAt(out);
  const error = JSON.parse(textAt(json)) as Warning;
  engine.gr_free(json);
  const timedOut = 100;
  throw new GridrouteError(
    code === timedOut ? "timed_out" : error.code,
    error.message,
    error.facts,
  );
}

/** The object that a call has made, for the caller to free. */
export function made(code: number): Pointer {
  check(code);
  return pointerAt(out);
}

export class Scope {
  private readonly floor = stackTop;
  private readonly blocks: Pointer[] = [];
  private readonly objects: Pointer[] = [];

  /** It is not cleared. */
  allocate(size: number): Pointer {
    if (size <= stack + stackSize - stackTop) {
      const block = stackTop;
      stackTop += (size + 7) & ~7;
      return block;
    }
    const block = size < 2 ** 31 ? engine.malloc(size) >>> 0 : 0;
    if (block === 0) throw outOfMemory();
    this.blocks.push(block);
    return block;
  }

  bytes(bytes: Uint8Array): Pointer {
    const block = this.allocate(bytes.length);
    heap.bytes.set(bytes, block);
    return block;
  }

  /** A C string. */
  text(value: unknown, name: string): Pointer {
    if (text(value, name).includes("\0")) {
      throw new GridrouteError("bad_value", `${name} may not hold a NUL character`);
    }
    return this.bytes(encoder.encode(`${text(value, name)}\0`));
  }

  /** The object that a call has made, which lasts as long as the scope. */
  result(code: number): Pointer {
    const object = made(code);
    this.objects.push(object);
    return object;
  }

  /** What the JSON says that a call has made. */
  json(code: number): unknown {
    return JSON.parse(textAt(this.result(code)));
  }

  end(): void {
    for (const object of this.objects) engine.gr_free(object);
    for (const block of this.blocks) engine.free(block);
    stackTop = this.floor;
  }
}

export function inScope<Result>(work: (scope: Scope) => Result): Result {
  const scope = new Scope();
  try {
    if (++depth === 1) makeRoom();
    return work(scope);
  } finally {
    --depth;
    scope.end();
  }
}
