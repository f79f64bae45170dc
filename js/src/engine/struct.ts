// Writes and reads C structs, which are laid out as in 32-bit WebAssembly.
import { flag, integer, isAbsent, number, word } from "../checks.js";
import type { Pointer } from "./functions.js";
import { heap } from "./instance.js";
import type { Scope } from "./scope.js";

/** A table of words stands for a C enumeration, and "size" for the struct's own size. */
type Kind =
  | "size"
  | "unsigned"
  | "int"
  | "bool"
  | "text"
  | "double"
  | "optional"
  | Readonly<Record<string, number>>;

interface Member {
  kind: Kind;
  offset: number;
}

function roundedUp(size: number, alignment: number): number {
  return Math.ceil(size / alignment) * alignment;
}

/**
 * Members are named as the package's options are, and an error calls them so. One that is not given
 * is zero, which C takes for the default. Those of a nested struct stand one by one.
 */
export class Struct<Name extends string> {
  readonly size: number;
  private readonly members = new Map<string, Member>();
  private readonly beginsWithSize: boolean;

  constructor(kinds: Readonly<Record<Name, Kind>>) {
    let end = 0;
    let widest = 4;
    for (const [name, kind] of Object.entries<Kind>(kinds)) {
      const alignment = kind === "double" || kind === "optional" ? 8 : 4;
      const offset = roundedUp(end, alignment);
      this.members.set(name, { kind, offset });
      end = offset + (kind === "optional" ? 16 : alignment);
      widest = Math.max(widest, alignment);
    }
    this.size = roundedUp(end, widest);
    this.beginsWithSize = Object.values(kinds)[0] === "size";
  }

  write(scope: Scope, values: Partial<Record<Name, unknown>>): Pointer {
    const struct = scope.allocate(this.size);
    this.writeAt(scope, struct, values);
    return struct;
  }

  writeArray(scope: Scope, items: readonly Partial<Record<Name, unknown>>[]): Pointer {
    const first = scope.allocate(items.length * this.size);
    items.forEach((values, i) => {
      this.writeAt(scope, first + i * this.size, values);
    });
    return first;
  }

  /** For a struct of plain numbers. */
  read(struct: Pointer): Record<Name, number> {
    const values: Record<string, number> = {};
    for (const [name, { kind, offset }] of this.members) {
      const at = struct + offset;
      if (kind === "double") values[name] = heap.data.getFloat64(at, true);
      else if (kind === "int") values[name] = heap.data.getInt32(at, true);
      else values[name] = heap.data.getUint32(at, true);
    }
    return values;
  }

  private writeAt(scope: Scope, struct: Pointer, values: Partial<Record<Name, unknown>>): void {
    heap.bytes.fill(0, struct, struct + this.size);
    if (this.beginsWithSize) heap.data.setUint32(struct, this.size, true);
    for (const name in values) {
      const member = this.members.get(name);
      const value = values[name];
      if (member === undefined || isAbsent(value)) continue;
      const { kind, offset } = member;
      if (kind === "double" || kind === "optional") {
        heap.data.setFloat64(struct + offset, number(value, name), true);
        if (kind === "optional") heap.data.setInt32(struct + offset + 8, 1, true);
      } else {
        // A text may make the memory grow, so it comes before the view is taken.
        const bits = wordOfMemory(scope, kind, value, name);
        heap.data.setInt32(struct + offset, bits, true);
      }
    }
  }
}

function wordOfMemory(scope: Scope, kind: Kind, value: unknown, name: string): number {
  if (typeof kind === "object") return word(kind, value, name);
  if (kind === "int") return integer(value, name);
  if (kind === "bool") return Number(flag(value, name));
  return kind === "text" ? scope.text(value, name) : number(value, name);
}
