// A grid of the engine, and all that it takes to make it again.
import type { Shape } from "../cells.js";
import { copyOf } from "../checks.js";
import type { Pointer } from "../engine/functions.js";
import { engine } from "../engine/instance.js";
import { type Copies, Resident } from "../engine/residents.js";
import { inScope, made, out } from "../engine/scope.js";
import { type Rule, ruleIn } from "../rule.js";
import { type Features, withFeatures } from "./features.js";
import type { Frame } from "./layers.js";
import { type FlatLayers, StoredLayers } from "./stored_layers.js";

/** All of a grid as plain data, which `new Grid` takes and `postMessage` can carry. */
export interface GridData extends FlatLayers, Features {
  frame?: Frame;
}

/** It never changes, so grids may share it. */
export interface Description extends Features {
  shape: Shape;
  frame?: Frame;
}

export class GridState extends Resident {
  /** Only while it is parked. */
  private layers: StoredLayers | undefined;
  /** By their JSON. */
  private readonly preparedRules = new Map<string, Rule>();

  /** It keeps a copy of `grid`, which costs nothing. */
  constructor(
    grid: Pointer,
    protected readonly description: Description,
  ) {
    super();
    this.hold(this.copy(grid));
  }

  get shape(): Shape {
    return this.description.shape;
  }

  describe(): Description {
    return this.description;
  }

  /** What users call the zone at this place among the grid's. */
  zoneId(place: number): number {
    return place;
  }

  notePrepared(rule: Rule): void {
    this.preparedRules.set(JSON.stringify(rule), copyOf(rule));
  }

  /** The grid as it is now. */
  frozen(): GridState {
    return new GridState(this.handle(), this.describe()).preparedLike(this);
  }

  preparedLike(other: GridState): this {
    for (const [key, rule] of other.preparedRules) this.preparedRules.set(key, rule);
    return this;
  }

  data(): GridData {
    const layers = StoredLayers.of(this.handle(), this.shape, undefined, new Map()).layers();
    const members = Object.entries({ ...layers, ...copyOf(this.describe()) });
    return Object.fromEntries(
      members.filter((member: unknown[]) => member[1] !== undefined),
    ) as unknown as GridData;
  }

  protected copy(grid: Pointer): Pointer {
    return made(engine.gr_live_snapshot(grid, out));
  }

  protected override save(grid: Pointer, copies: Copies): void {
    this.layers = StoredLayers.of(grid, this.shape, this.description.frame, copies);
  }

  protected make(): Pointer {
    return inScope((scope) => {
      const grid = withFeatures(scope, this.layers?.bareGrid() ?? 0, this.describe());
      // An edit may have made a rule one that is refused. The grid then does without that index.
      for (const rule of this.preparedRules.values()) {
        engine.gr_grid_prepare(grid, ruleIn(scope, { grid, world: rule.world === true }, rule), 0);
      }
      const copy = this.copy(grid);
      this.releaseLayers();
      return copy;
    });
  }

  override free(): void {
    super.free();
    this.releaseLayers();
  }

  private releaseLayers(): void {
    this.layers?.release();
    this.layers = undefined;
  }
}
