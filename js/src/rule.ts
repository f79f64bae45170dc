// The rule of a question, and its timeout.
import { type Ends, endsIn, type Ground } from "./cells.js";
import { isAbsent, isList, list, numbers, word } from "./checks.js";
import type { Pointer } from "./engine/functions.js";
import type { Scope } from "./engine/scope.js";
import { Struct } from "./engine/struct.js";
import { GridrouteError } from "./errors.js";

const headingBits = { N: 1, NE: 2, E: 4, SE: 8, S: 16, SW: 32, W: 64, NW: 128 };
const moves = { 4: 4, 8: 8, 16: 16, hex: 6, any: 255 };
const corners = { never: 0, "one-side": 1, always: 2 };
const charge = { entered: 0, mean: 1 };
const minimize = { cost: 0, bends: 1, "cost,bends": 2, "bends,cost": 3 };
const hex = { "odd-r": 0, "even-r": 1, "odd-q": 2, "even-q": 3 };

/** North is towards row 0. */
export type Heading = keyof typeof headingBits;
/** Any one of these. */
export type Headings = Heading | readonly Heading[] | `${Heading},${string}`;

/** What a step may be, and what it costs. Defaults are named first. */
export interface StepRule {
  /** 4, 8 or 16 neighbours, hexagons, or the shortest line at any angle. */
  moves?: keyof typeof moves;
  /** A diagonal step needs both, one or neither of the cells beside it free. */
  corners?: keyof typeof corners;
  /** A step pays the cost of the cell that it enters, or the mean of its cells. */
  charge?: keyof typeof charge;
  /** What a diagonal step counts for in the cost: √2, or from 1 to 2. */
  diagonal?: number;
  /** "odd-r" shifts the odd rows right, and "odd-q" the odd columns down. */
  hex?: keyof typeof hex;
  /** Limits on one step, which need an elevation. A grade is the rise over the level distance. */
  maxRise?: number;
  maxDrop?: number;
  maxGrade?: number;
  /** What multiplies a step's cost: Tobler's hiking function, or pairs of a grade and a factor. */
  slopeCost?: "tobler" | readonly ArrayLike<number>[];
  /** A dearer route counts as none. */
  maxCost?: number;
  /** Ends are x and y, and lengths are in the units of the grid's frame. */
  world?: boolean;
}

/** How a route may move, and what it should minimize. */
export interface Rule extends StepRule {
  /** A second word breaks the ties of the first. */
  minimize?: keyof typeof minimize;
  /** Added to the cost for each change of direction. */
  bendCost?: number;
  /** Straightens the route wherever that does not raise its cost. */
  smooth?: boolean;
  /** Stops, in order. */
  via?: Ends;
  /** The directions that the first step may have, and the last. */
  leave?: Headings;
  arrive?: Headings;
  /** The heading before the first step. Setting off in another is a bend. */
  facing?: Heading;
  /** If no goal can be reached, go to the nearest cell that can, if it is within `tolerance`. */
  nearest?: boolean;
  tolerance?: number;
  /** So much of each end of the route may lie in a zone or in the clearance. */
  escape?: number;
}

export interface Timed {
  /**
   * In seconds. A result that has a status then has "timed_out"; a call whose result has none
   * throws with that code.
   */
  timeout?: number;
}

export const ruleNames = [
  ...["moves", "corners", "charge", "diagonal", "hex", "maxRise", "maxDrop", "maxGrade"],
  ...["slopeCost", "maxCost", "world", "minimize", "bendCost", "smooth", "via", "leave", "arrive"],
  ...["facing", "nearest", "tolerance", "escape"],
];

const ruleStruct = new Struct({
  size: "size",
  moves,
  corners,
  charge,
  minimize,
  hex,
  world: "bool",
  bendCost: "double",
  diagonal: "optional",
  smooth: "bool",
  leave: "int",
  arrive: "int",
  facing: headingBits,
  via: "unsigned",
  viaCount: "unsigned",
  maxCost: "optional",
  nearest: "bool",
  tolerance: "optional",
  escape: "double",
  maxRise: "optional",
  maxDrop: "optional",
  maxGrade: "optional",
  slopeCost: { tobler: 1 },
  slopeTable: "unsigned",
  slopeCount: "unsigned",
});

const slopeStruct = new Struct({ grade: "double", factor: "double" });

const callStruct = new Struct({
  size: "size",
  timeout: "optional",
  threads: "int",
  shouldStop: "unsigned",
  context: "unsigned",
});

/** A `gr_headings`. */
export function bitsOfHeadings(headings: unknown, name: string): number {
  if (isAbsent(headings)) return 0;
  const listed = typeof headings === "string" ? headings.split(",") : headings;
  const words = isList(listed) ? list(listed, name) : [listed];
  if (words.length === 0) throw new GridrouteError("bad_value", `${name} names no heading`);
  return words.reduce<number>((bits, heading) => bits | word(headingBits, heading, name), 0);
}

function slopeTableIn(scope: Scope, table: ArrayLike<unknown>): object {
  if (table.length === 0) throw new GridrouteError("bad_value", "slopeCost has no entries");
  const entries = Array.from(table, (entry) => {
    const [grade, factor] = numbers(entry, "an entry of slopeCost", ["grade", "factor"]);
    return { grade, factor };
  });
  const slopeTable = slopeStruct.writeArray(scope, entries);
  return { slopeCost: undefined, slopeTable, slopeCount: entries.length };
}

/** A `gr_rule`. */
export function ruleIn(scope: Scope, ground: Ground, rule: Rule): Pointer {
  const { leave, arrive, via, slopeCost } = rule;
  if (isAbsent(leave ?? arrive ?? via ?? slopeCost)) return ruleStruct.write(scope, rule);
  const stops = endsIn(scope, ground, via ?? [], "stop");
  return ruleStruct.write(scope, {
    ...rule,
    leave: bitsOfHeadings(leave, "leave"),
    arrive: bitsOfHeadings(arrive, "arrive"),
    via: stops.first,
    viaCount: stops.count,
    ...(isList(slopeCost) ? slopeTableIn(scope, slopeCost) : {}),
  });
}

/** The time that a call has, over all its parts. */
export class Deadline {
  private readonly timeout: unknown;
  private began: number | undefined;

  constructor({ timeout }: Timed) {
    this.timeout = timeout;
  }

  /** A `gr_call` with the time that is left. */
  callIn(scope: Scope): Pointer {
    if (isAbsent(this.timeout)) return 0;
    const now = performance.now() / 1000;
    const timeout =
      this.began === undefined
        ? this.timeout
        : Math.max(Number(this.timeout) - now + this.began, 0);
    this.began ??= now;
    return callStruct.write(scope, { timeout });
  }
}
