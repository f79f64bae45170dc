// Starts the WebAssembly module. It is a part of this script and starts without waiting, so the
// package needs no second request, no `await`, and no setting in a bundler.
import deflated from "engine.wasm.deflate";
import { inflateSync } from "fflate";

import type { Functions, Pointer } from "./functions.js";
import { scientific, shortest, shortestFloat } from "./numbers.js";

/** Views of the module's memory. Each call into the module may replace them. */
export const heap = { bytes: new Uint8Array(), data: new DataView(new ArrayBuffer(0)) };

function viewMemory(): void {
  heap.bytes = new Uint8Array(engine.memory.buffer);
  heap.data = new DataView(engine.memory.buffer);
}

function print(at: Pointer, text: string): Pointer {
  for (let i = 0; i < text.length; ++i) heap.bytes[(at >>> 0) + i] = text.charCodeAt(i);
  return at + text.length;
}

function noSuchFile(): number {
  const badDescriptor = 8;
  return badDescriptor;
}

const imports = {
  env: {
    emscripten_notify_memory_growth: viewMemory,
    print_double: (at: Pointer, number: number) => print(at, shortest(number)),
    print_float: (at: Pointer, number: number) => print(at, shortestFloat(number)),
    print_scientific: (at: Pointer, number: number, decimals: number) =>
      print(at, scientific(number, decimals)),
  },
  wasi_snapshot_preview1: {
    clock_time_get(_clock: number, _precision: bigint, nanoseconds: Pointer): number {
      heap.data.setBigUint64(nanoseconds >>> 0, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
    fd_close: noSuchFile,
    fd_read: noSuchFile,
    fd_seek: noSuchFile,
    fd_write: noSuchFile,
  },
};

function binary(): Uint8Array<ArrayBuffer> {
  const letters = atob(deflated);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; ++i) bytes[i] = letters.charCodeAt(i);
  return inflateSync(bytes);
}

interface Exports extends Functions {
  memory: WebAssembly.Memory;
  _initialize: () => void;
}

export const engine = new WebAssembly.Instance(new WebAssembly.Module(binary()), imports)
  .exports as unknown as Exports;

viewMemory();
engine._initialize();
