// Checks the types of what users give. The engine checks the values.
import { GridrouteError } from "./errors.js";

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (isList(value)) return `a list of ${value.length}`;
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${String(value)}n`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${wanted}, not ${shown(value)}`);
}

export function isAbsent(value: unknown): value is null | undefined {
  return value === undefined || value === null;
}

/** An array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

export function isOfBytes(value: unknown): boolean {
  return value instanceof Uint8Array || value instanceof Uint8ClampedArray;
}

export function list(value: unknown, name: string): unknown[] {
  if (!isList(value)) throw wrongType(name, "an array", value);
  return Array.from(value);
}

/** One item, or an array of them. */
export function several<Item extends object>(items: Item | readonly Item[]): readonly Item[] {
  return Array.isArray(items) ? Array.from(items as Item[]) : [items as Item];
}

export function number(value: unknown, name: string): number {
  if (typeof value !== "number") throw wrongType(name, "a number", value);
  return value;
}

/** One that fits 32 bits. */
export function integer(value: unknown, name: string): number {
  const given = number(value, name);
  if ((given | 0) === given) return given;
  const wanted = Number.isInteger(given) ? "at most 2147483647 in size" : "a whole number";
  throw new GridrouteError("bad_value", `${name} must be ${wanted}, not ${given}`);
}

/** Left out, false. */
export function flag(value: unknown, name: string): boolean {
  if (isAbsent(value) || typeof value === "boolean") return value === true;
  throw wrongType(name, "true or false", value);
}

export function text(value: unknown, name: string): string {
  if (typeof value !== "string") throw wrongType(name, "a string", value);
  return value;
}

/** A list of numbers, each with its name in `form`, such as `["row", "col"]`. */
export function numbers<const Form extends readonly string[]>(
  value: unknown,
  name: string,
  form: Form,
): { -readonly [Place in keyof Form]: number } {
  if (!isList(value) || value.length !== form.length) {
    throw wrongType(name, `[${form.join(", ")}]`, value);
  }
  return form.map((part, i) => number(value[i], `the ${part} of ${name}`)) as never;
}

/** The engine's number for a word. */
export function word(
  words: Readonly<Record<string, number>>,
  value: unknown,
  name: string,
): number {
  const isWord = typeof value === "string" || typeof value === "number";
  const found = isWord && Object.hasOwn(words, value) ? words[value] : undefined;
  if (found !== undefined) return found;
  const message = `${name} must be one of ${Object.keys(words).join(" | ")}, not ${shown(value)}`;
  throw isWord ? new GridrouteError("bad_value", message, { value }) : new TypeError(message);
}

/** Options are copied as a spread does it, which would miss a class's getters and a map's entries. */
function checkOwnMembers(subject: string, given: object, names: readonly string[]): void {
  const inherited = names.find((name) => name in given && !Object.hasOwn(given, name));
  if (inherited === undefined && !(Symbol.iterator in given)) return;
  const cause = inherited === undefined ? "a collection" : `one that inherits ${inherited}`;
  throw new TypeError(`${subject} takes a plain object, not ${cause}`);
}

/** A check that an object has no other members than these, so that no misspelling goes unseen. */
export function membersOf(subject: string, names: readonly string[]): (given: unknown) => void {
  const known = new Set(names);
  const bare = (name: string): string => name.toLowerCase().replace(/[-_]/g, "");
  return (given) => {
    if (typeof given !== "object" || given === null || isList(given)) {
      throw wrongType(`the options of ${subject}`, "an object", given);
    }
    if (Object.getPrototypeOf(given) !== Object.prototype) checkOwnMembers(subject, given, names);
    for (const name in given) {
      if (known.has(name)) continue;
      const meant = names.find((other) => bare(other) === bare(name));
      const hint = meant === undefined ? `it takes ${names.join(", ")}` : `did you mean ${meant}?`;
      throw new TypeError(`${subject} takes no ${shown(name)}; ${hint}`);
    }
  };
}

/** A copy of checked options, which the user cannot change any more. They may be proxies. */
export function copyOf<Options>(options: Options): Options {
  if (ArrayBuffer.isView(options)) return Float64Array.from(options as never) as Options;
  if (Array.isArray(options)) return options.map(copyOf) as Options;
  if (typeof options !== "object" || options === null) return options;
  const members = Object.entries(options).map(([name, value]) => [name, copyOf<unknown>(value)]);
  return Object.fromEntries(members) as Options;
}
