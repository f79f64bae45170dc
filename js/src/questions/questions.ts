import { type Cell, cellAt, type End, endIn, type Ends, type Shape } from "../cells.js";
import { membersOf } from "../checks.js";
import { engine, heap } from "../engine/instance.js";
import { check, inScope, out } from "../engine/scope.js";
import { positionOf } from "../grids/features.js";
import type { GridData, GridState } from "../grids/state.js";
import { blockedCells } from "../grids/stored_layers.js";
import type { Explanation, Route, Wiring, WithCells } from "../results.js";
import { type Rule, ruleNames, type Timed } from "../rule.js";
import { corridorOf, type Field, fieldOf, type FieldOptions, RouteTree } from "./fields.js";
import { type Drawing, Question } from "./question.js";
import {
  batchOf,
  explanationOf,
  extraNames,
  matrixOf,
  type RouteExtras,
  routeOf,
} from "./routes.js";
import { checkWireOptions, type Net, type WireOptions, wiringOf } from "./wires.js";

export interface PathOptions extends Rule, RouteExtras, Timed {}

export interface DrawOptions extends Pick<Rule, "moves" | "hex" | "world"> {
  /** Ends to mark. */
  starts?: Ends;
  goals?: Ends;
  caption?: string;
}

const timedRule = [...ruleNames, "timeout"];
const fieldNames = [...timedRule, "initial", "returnNearest", "picture"];
const checks = {
  path: membersOf("path", [...timedRule, ...extraNames]),
  paths: membersOf("paths", [...timedRule, ...extraNames]),
  explain: membersOf("explain", timedRule),
  matrix: membersOf("matrix", timedRule),
  prepare: membersOf("prepare", timedRule),
  field: membersOf("field", fieldNames),
  flow: membersOf("flow", fieldNames),
  reachable: membersOf("reachable", fieldNames),
  corridor: membersOf("corridor", [...timedRule, "picture"]),
  draw: membersOf("draw", ["starts", "goals", "caption", "moves", "hex", "world"]),
};

/** All that can be asked of a `Grid` and of a `LiveGrid`. */
export abstract class Questions {
  /** @internal */
  protected readonly state: GridState;

  /** @internal */
  protected constructor(state: GridState) {
    this.state = state.belongTo(this);
  }

  get shape(): Shape {
    return [...this.state.shape];
  }

  /** The best route from any start to any goal, or why there is none. */
  path(start: Ends, goal: Ends, options: PathOptions & { cells: true }): Route<WithCells>;
  /** The best route from any start to any goal, or why there is none. */
  path(start: Ends, goal: Ends, options?: PathOptions): Route;
  path(start: Ends, goal: Ends, options: PathOptions = {}): Route {
    checks.path(options);
    return this.ask(options, (question) => {
      const { starts, goals } = question.between(start, goal);
      const { scope, grid, rule } = question;
      const route = scope.result(
        engine.gr_grid_path_among(
          grid,
          starts.first,
          starts.count,
          goals.first,
          goals.count,
          rule,
          question.call(),
          out,
        ),
      );
      return routeOf(question, route, { starts, goals }, options, true);
    });
  }

  /**
   * A route for each pair of a start and a goal; a single start or goal serves for all. That is
   * quicker than asking one by one. A timeout is for the whole batch.
   */
  paths(starts: Ends, goals: Ends, options: PathOptions = {}): Route[] {
    checks.paths(options);
    return this.ask(options, (question) =>
      batchOf(question, question.between(starts, goals), options),
    );
  }

  /** Why `path` finds no route for the same arguments. */
  explain(start: Ends, goal: Ends, options: Rule & Timed = {}): Explanation {
    checks.explain(options);
    return this.ask(options, (question) => explanationOf(question, question.between(start, goal)));
  }

  /** For each start, its cost to each goal; Infinity where there is no route. */
  matrix(starts: Ends, goals: Ends, options: Rule & Timed = {}): Float64Array[] {
    checks.matrix(options);
    return this.ask(options, (question) => matrixOf(question, question.between(starts, goals)));
  }

  /** Builds the index that speeds up many questions under this rule, if there is one. */
  prepare(options: Rule & Timed = {}): void {
    checks.prepare(options);
    this.ask(options, (question) => {
      check(engine.gr_grid_prepare(question.grid, question.rule, question.call()));
    });
    this.state.notePrepared(options);
  }

  /** The least cost from any start to every cell. */
  field(starts: Ends, options: FieldOptions = {}): Field {
    checks.field(options);
    return this.ask(options, (question) => fieldOf(question, starts, options));
  }

  /** The best route from every cell to any goal: a flow field, for any number of travellers. */
  flow(goals: Ends, options: FieldOptions = {}): RouteTree {
    checks.flow(options);
    return this.ask(options, (question) => RouteTree.of(question, "flow", goals, options));
  }

  /** The best route from any start to every cell: with `maxCost`, a movement range. */
  reachable(starts: Ends, options: FieldOptions = {}): RouteTree {
    checks.reachable(options);
    return this.ask(options, (question) => RouteTree.of(question, "reachable", starts, options));
  }

  /** For each cell, the cost of the best route from a start to a goal that passes through it. */
  corridor(start: Ends, goal: Ends, options: Rule & Timed & Drawing = {}): Field {
    checks.corridor(options);
    return this.ask(options, (question) => corridorOf(question, start, goal, options));
  }

  /** Routes all the nets together with 4 moves, so that no two wires overlap. */
  wires(nets: readonly Net[], options: WireOptions = {}): Wiring {
    checkWireOptions(options);
    const { world, timeout } = options;
    return this.ask({ world, timeout }, (question) => wiringOf(question, nets, options));
  }

  /** The map as SVG. To have an answer drawn on it, ask the question with `picture: true`. */
  draw(options: DrawOptions = {}): string {
    if (Object.hasOwn(Object(options) as object, "status")) {
      throw new TypeError("draw takes no result; ask the question with the option picture: true");
    }
    checks.draw(options);
    return this.ask(options, (question) =>
      question.draw(question.between(options.starts ?? [], options.goals ?? []), options.caption),
    );
  }

  /** Whether a route may not enter the cell, for whatever reason. */
  isBlocked(cell: End): boolean {
    return inScope((scope) => {
      const grid = this.state.handle();
      check(engine.gr_grid_blocked(grid, endIn(scope, { grid, world: false }, cell, "cell"), out));
      return heap.data.getInt32(out, true) !== 0;
    });
  }

  /** The same for all cells, row by row: 1 where it may not, and otherwise 0. */
  blocked(): Uint8Array {
    // Other fronts take a cell here, and an array would pass for true.
    if (arguments.length > 0) {
      throw new TypeError("blocked takes no cell; for one cell, use isBlocked");
    }
    return inScope(() => blockedCells(this.state.handle(), this.state.shape));
  }

  /** The cell that holds an x and a y. This and the next need a frame. */
  cellAt(position: End): Cell {
    return inScope((scope) =>
      cellAt(endIn(scope, { grid: this.state.handle(), world: true }, position, "position")),
    );
  }

  /** The x and the y of a cell's centre. */
  positionOf(cell: End): [x: number, y: number] {
    return inScope((scope) => positionOf(scope, this.state.handle(), cell));
  }

  /** A copy of all of the grid as plain data, which `new Grid` takes and `postMessage` can carry. */
  toData(): GridData {
    return inScope(() => this.state.data());
  }

  /** Gives its memory back at once, after which it cannot be used. No program needs to. */
  free(): void {
    this.state.free();
  }

  private ask<Answer>(options: Rule & Timed, answer: (question: Question) => Answer): Answer {
    return inScope((scope) => answer(new Question(scope, this.state, options)));
  }
}
