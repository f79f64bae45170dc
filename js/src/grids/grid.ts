import type { Ends } from "../cells.js";
import { copyOf, isAbsent, membersOf, number, several } from "../checks.js";
import type { Pointer } from "../engine/functions.js";
import { engine } from "../engine/instance.js";
import { inScope, out, type Scope } from "../engine/scope.js";
import { Questions } from "../questions/questions.js";
import {
  type Features,
  type Inflation,
  type Link,
  withFeatures,
  type Wrap,
  type Zone,
  zonesIn,
} from "./features.js";
import { exitsIn, type Layer, type Layers, layersIn, shapeOf } from "./layers.js";
import { LiveGrid, LiveState } from "./live.js";
import { GridState } from "./state.js";

export interface GridOptions extends Layers, Features {
  /**
   * The directions in which each cell may be left, as bits: 1 is north, 2 north-east, 4 east, and
   * so on clockwise.
   */
  exits?: Layer<number>;
}

const checkOptions = membersOf("new Grid", [
  ...["shape", "blocked", "costs", "elevation", "unknown", "frame", "exits"],
  ...["zones", "links", "wrap", "body", "clearance", "inflation"],
]);
const checkUnits = membersOf("withClearance", ["world"]);
const checkChanges = membersOf("withCells", ["blocked", "free"]);

function withExits(
  scope: Scope,
  grid: Pointer,
  exits: unknown,
  [rows, cols]: [number, number],
): Pointer {
  const count = isAbsent(exits) ? 0 : rows * cols;
  return scope.result(
    engine.gr_grid_with_exits(grid, exitsIn(scope, exits, [rows, cols]), count, out),
  );
}

function stateFor(options: GridOptions): GridState {
  checkOptions(options);
  const { frame, zones, links, wrap, body, clearance, inflation } = options;
  const features = { zones, links, wrap, body, clearance, inflation };
  return inScope((scope) => {
    const shape = shapeOf(options);
    let grid = scope.result(engine.gr_grid_new(layersIn(scope, options), out));
    if (!isAbsent(options.exits)) grid = withExits(scope, grid, options.exits, shape);
    return new GridState(
      withFeatures(scope, grid, features),
      copyOf({ shape, frame, ...features }),
    );
  });
}

/**
 * Walls, costs and keep-out zones. A grid never changes: each `with` method gives a new one, which
 * shares what it can with the old.
 */
export class Grid extends Questions {
  /** It copies the arrays. With a shape alone, the grid is open. */
  constructor(options: GridOptions);
  /** @internal */
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- only one of them is public
  constructor(state: GridState);
  constructor(source: GridOptions | GridState) {
    super(source instanceof GridState ? source : stateFor(source));
  }

  /** With more zones, numbered after those that it has. */
  withZones(zones: Zone | readonly Zone[]): Grid {
    return this.withMore({ zones: several(zones) });
  }

  /** With more teleporters, stairs or ladders. */
  withLinks(links: Link | readonly Link[]): Grid {
    return this.withMore({ links: several(links) });
  }

  /** With each cell blocked whose centre is within `distance` of a wall's or a zone's. */
  withClearance(distance: number, options: { world?: boolean } = {}): Grid {
    checkUnits(options);
    return this.withMore({ clearance: { ...options, distance } });
  }

  /** With dearer cells near the walls and the zones. */
  withInflation(radius: number, options: Omit<Inflation, "radius"> = {}): Grid {
    return this.withMore({ inflation: { ...options, radius } });
  }

  withWrap(wrap: Wrap): Grid {
    return this.withMore({ wrap });
  }

  /** For a traveller of so many rows and columns, whose position is its top left cell. */
  withBody(body: ArrayLike<number>): Grid {
    return this.withMore({ body });
  }

  /** With these `exits` of `GridOptions`, or for null with none. */
  withExits(exits: Layer<number> | null): Grid {
    return this.withLayer((scope, grid) => withExits(scope, grid, exits, this.shape));
  }

  /** With the cost of each zone's cells multiplied. */
  withPenalty(zones: Zone | readonly Zone[], factor: number): Grid {
    const all = several(zones);
    return this.withLayer((scope, grid) =>
      scope.result(
        engine.gr_grid_with_penalty(
          grid,
          zonesIn(scope, all),
          all.length,
          number(factor, "factor"),
          out,
        ),
      ),
    );
  }

  /** With some walls added and removed. */
  withCells(changes: { blocked?: Ends; free?: Ends }): Grid {
    checkChanges(changes);
    const live = this.live();
    try {
      live.set(changes);
      return live.snapshot();
    } finally {
      live.free();
    }
  }

  /** A copy that may be edited in place. */
  live(): LiveGrid {
    const { state } = this;
    const copy = inScope(() => new LiveState(state.handle(), state.describe()).preparedLike(state));
    return LiveGrid.of(copy, (frozen) => new Grid(frozen));
  }

  private withLayer(change: (scope: Scope, grid: Pointer) => Pointer): Grid {
    const { state } = this;
    return new Grid(
      inScope((scope) => new GridState(change(scope, state.handle()), state.describe())),
    );
  }

  private withMore(features: Features): Grid {
    if (Object.values(features).some(isAbsent)) throw new TypeError("an argument is missing");
    return inScope((scope) => {
      const grid = withFeatures(scope, this.state.handle(), features);
      const old = this.state.describe();
      const added = copyOf(features);
      if (added.zones) added.zones = [...(old.zones ?? []), ...added.zones];
      if (added.links) added.links = [...(old.links ?? []), ...added.links];
      return new Grid(new GridState(grid, { ...old, ...added }));
    });
  }
}
