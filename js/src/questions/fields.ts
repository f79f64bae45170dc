// Fields, corridors, flows and ranges.
import { type Cell, cellAt, type End, endIn, type Ends, type Shape } from "../cells.js";
import { copyOf, list, membersOf } from "../checks.js";
import type { Pointer } from "../engine/functions.js";
import { engine, heap } from "../engine/instance.js";
import { Resident } from "../engine/residents.js";
import { check, inScope, made, out } from "../engine/scope.js";
import { Struct } from "../engine/struct.js";
import { positionOf } from "../grids/features.js";
import type { GridState } from "../grids/state.js";
import type { Drawn, Route } from "../results.js";
import type { Rule, StepRule, Timed } from "../rule.js";
import { type Drawing, Question, wantsPicture } from "./question.js";
import { type RouteExtras, routeOf } from "./routes.js";

export interface FieldOptions extends StepRule, Timed, Drawing {
  /** What each end costs to begin with. */
  initial?: ArrayLike<number>;
  /** Also give the field's `nearest`. */
  returnNearest?: boolean;
}

/** A cost for each cell. Its arrays hold the cells row by row. */
export interface Field extends Drawn {
  /** What the arrays cover: the whole grid, but for a flow or a range under a `maxCost`. */
  corner: Cell;
  shape: Shape;
  /** Infinity where no route leads. */
  costs: Float64Array;
  /** With the option `returnNearest`: the index of each cell's end, or −1. */
  nearest?: Int32Array;
}

const initialStruct = new Struct({ initial: "double" });
const optionsStruct = new Struct({
  size: "size",
  initial: "unsigned",
  initialCount: "unsigned",
  returnNearest: "bool",
});
const fieldStruct = new Struct({
  row: "int",
  col: "int",
  rows: "int",
  cols: "int",
  costs: "unsigned",
  directions: "unsigned",
  nearest: "unsigned",
});
const checkRouteOptions = membersOf("route", ["cells", "poses"]);

/** Which search fills the field, and what its ends are. */
const kinds = {
  field: { search: engine.gr_grid_field, role: "start" },
  flow: { search: engine.gr_grid_flow, role: "goal" },
  reachable: { search: engine.gr_grid_reachable, role: "start" },
};
type Kind = keyof typeof kinds;

/** Gives the engine's code. */
function search(question: Question, kind: Kind, given: Ends, options: FieldOptions): number {
  const { scope, grid, rule } = question;
  const ends = question.ends(given, kinds[kind].role);
  const initial = list(options.initial ?? [], "initial").map((cost) => ({ initial: cost ?? NaN }));
  const wanted = optionsStruct.write(scope, {
    initial: initialStruct.writeArray(scope, initial),
    initialCount: initial.length,
    returnNearest: options.returnNearest,
  });
  return kinds[kind].search(grid, ends.first, ends.count, rule, wanted, question.call(), out);
}

function fieldAt(address: Pointer): Field {
  const { row, col, rows, cols, costs, nearest } = fieldStruct.read(address);
  const { buffer } = heap.bytes;
  return {
    corner: [row, col],
    shape: [rows, cols],
    costs: new Float64Array(buffer, costs, rows * cols).slice(),
    ...(nearest === 0 ? {} : { nearest: new Int32Array(buffer, nearest, rows * cols).slice() }),
  };
}

function drawnField(
  question: Question,
  field: Pointer,
  kind: Kind,
  ends: Ends,
  options: Drawing,
): Field {
  if (!wantsPicture(options)) return fieldAt(field);
  const scene = { field, [`${kinds[kind].role}s`]: question.ends(ends, kinds[kind].role) };
  return { ...fieldAt(field), picture: question.draw(scene, options.picture) };
}

export function fieldOf(question: Question, starts: Ends, options: FieldOptions): Field {
  const field = question.scope.result(search(question, "field", starts, options));
  return drawnField(question, field, "field", starts, options);
}

export function corridorOf(
  question: Question,
  from: Ends,
  to: Ends,
  options: Rule & Drawing,
): Field {
  const { scope, grid } = question;
  const ends = question.between(from, to);
  const field = scope.result(engine.gr_grid_corridor(grid, ...question.partsFor(ends), out));
  if (!wantsPicture(options)) return fieldAt(field);
  const route = scope.result(engine.gr_grid_path_among(grid, ...question.partsFor(ends), out));
  const picture = question.draw({ ...ends, field, route, isCorridor: true }, options.picture);
  return { ...fieldAt(field), picture };
}

/** After it was parked, it searches again. */
class TreeState extends Resident {
  readonly options: FieldOptions;

  constructor(
    tree: Pointer,
    readonly grid: GridState,
    readonly kind: Kind,
    private readonly ends: Ends,
    options: FieldOptions,
  ) {
    super();
    this.options = { ...options, timeout: undefined };
    this.hold(tree);
  }

  protected make(): Pointer {
    return inScope((scope) =>
      made(
        search(new Question(scope, this.grid, this.options), this.kind, this.ends, this.options),
      ),
    );
  }
}

/** The best route between each cell and some ends: a flow to goals, or a range from starts. */
export class RouteTree implements Field {
  declare readonly corner: Cell;
  declare readonly shape: Shape;
  declare readonly costs: Float64Array;
  declare readonly nearest?: Int32Array;
  declare readonly picture?: string;
  /**
   * The step towards each cell's end. 0 to 7 are the headings, clockwise from north, and 8 + h is
   * the knight's step between heading h and the next. 16 is a link, and −1 is no step.
   */
  readonly directions: Int8Array;
  private readonly state: TreeState;
  private readonly endCount: number;

  /** @internal */
  static of(question: Question, kind: Kind, ends: Ends, options: FieldOptions): RouteTree {
    return new RouteTree(question, kind, ends, options);
  }

  private constructor(question: Question, kind: Kind, ends: Ends, options: FieldOptions) {
    const grid = question.state.frozen().belongTo(this);
    const tree = made(search(question, kind, ends, options));
    this.state = new TreeState(tree, grid, kind, copyOf(ends), copyOf(options)).belongTo(this);
    this.endCount = question.ends(ends, "end").count;
    // A copy for another thread is to have the arrays alone.
    Object.defineProperties(this, {
      state: { enumerable: false },
      endCount: { enumerable: false },
    });
    Object.assign(this, drawnField(question, tree, kind, ends, options));
    const { directions } = fieldStruct.read(tree);
    this.directions = new Int8Array(heap.bytes.buffer, directions, this.costs.length).slice();
  }

  /**
   * The cell to which a cell's direction leads; null at an end, and with no route. For a tree that
   * was asked for with `world`, both are x and y.
   */
  next(cell: End): Cell | null {
    return inScope((scope) => {
      const tree = this.state.handle();
      const ground = { grid: this.state.grid.handle(), world: this.state.options.world === true };
      const here = endIn(scope, ground, cell, "cell");
      check(engine.gr_field_next(tree, here, out));
      const next = cellAt(out);
      const [row, col] = cellAt(here);
      if (next[0] === row && next[1] === col) return null;
      return ground.world ? positionOf(scope, ground.grid, next) : next;
    });
  }

  /** From the end to a goal of a flow, or from a start of a range to the end. */
  route(end: End, options: Pick<RouteExtras, "cells" | "poses"> = {}): Route {
    checkRouteOptions(options);
    return inScope((scope) => {
      const question = new Question(scope, this.state.grid, this.state.options);
      const cell = endIn(scope, question, end, "cell");
      const route = scope.result(engine.gr_field_route(this.state.handle(), cell, out));
      // Without an explanation or a picture, only the number of the ends matters.
      const ends = { first: 0, count: this.endCount };
      return routeOf(question, route, { starts: ends, goals: ends }, options, false);
    });
  }

  /** Gives the engine's memory back at once; the arrays stay. No program needs to. */
  free(): void {
    this.state.free();
    this.state.grid.free();
  }
}
