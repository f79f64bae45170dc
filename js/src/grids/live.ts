// A map that changes.
import { cellAt, type End, endIn, type Ends, endsIn } from "../cells.js";
import { copyOf, list, membersOf, numbers } from "../checks.js";
import type { Pointer } from "../engine/functions.js";
import { engine, heap } from "../engine/instance.js";
import { check, inScope, made, out } from "../engine/scope.js";
import { Struct } from "../engine/struct.js";
import { GridrouteError } from "../errors.js";
import { Questions } from "../questions/questions.js";
import type { Rule } from "../rule.js";
import { checkZone, type Link, linksIn, type Zone, zonesIn } from "./features.js";
import { Follower } from "./follower.js";
import type { Grid } from "./grid.js";
import { type Layers, layersIn } from "./layers.js";
import { type Description, GridState } from "./state.js";

export interface Edits {
  /** The cells that become walls. To give a mask, use `paste`. */
  blocked?: Ends;
  /** A cell that is in both lists ends up open. */
  free?: Ends;
  /** A row, a column and a cost for each. */
  costs?: readonly ArrayLike<number>[];
}

const checkEdits = membersOf("set", ["blocked", "free", "costs"]);
const checkPaste = membersOf("paste", ["shape", "blocked", "costs"]);

const costStruct = new Struct({ row: "int", col: "int", cost: "double" });
const editsStruct = new Struct({
  size: "size",
  blocked: "unsigned",
  blockedCount: "unsigned",
  freed: "unsigned",
  freedCount: "unsigned",
  costs: "unsigned",
  costCount: "unsigned",
});

/** Zones or links by their ids. The engine numbers them anew when it makes the grid again. */
class Roster<Item> {
  private readonly entries = new Map<number, { item: Item; engineId: bigint }>();
  idsGiven = 0;

  constructor(
    private readonly noun: string,
    items: readonly Item[],
  ) {
    for (const item of items)
      this.entries.set(this.idsGiven, { item, engineId: BigInt(this.idsGiven++) });
  }

  get size(): number {
    return this.entries.size;
  }

  ids(): number[] {
    return [...this.entries.keys()];
  }

  items(): Item[] {
    return [...this.entries.values()].map(({ item }) => item);
  }

  /** `code` is that of the call that has added it. */
  add(item: Item, code: number): number {
    check(code);
    this.entries.set(this.idsGiven, {
      item: copyOf(item),
      engineId: heap.data.getBigInt64(out, true),
    });
    return this.idsGiven++;
  }

  remove(id: number, removeInEngine: (engineId: bigint) => number): void {
    const entry = this.entries.get(id);
    if (entry === undefined) {
      throw new GridrouteError("bad_value", `there is no ${this.noun} ${JSON.stringify(id)}`, {
        value: id,
      });
    }
    check(removeInEngine(entry.engineId));
    this.entries.delete(id);
  }

  renumber(): void {
    [...this.entries.values()].forEach((entry, place) => (entry.engineId = BigInt(place)));
  }
}

/** Messages call a zone without a name by its place, which would pass for another zone's id. */
function namedById(zone: Zone, id: number | undefined, place: number): Zone {
  return id === place || zone.name ? zone : { ...zone, name: String(id) };
}

/** @internal */
export class LiveState extends GridState {
  readonly zones = new Roster("zone", this.description.zones ?? []);
  readonly links = new Roster("link", this.description.links ?? []);
  /** How often it has been made again. */
  generation = 0;

  override describe(): Description {
    const ids = this.zones.ids();
    const zones = this.zones.items().map((zone, place) => namedById(zone, ids[place], place));
    return { ...this.description, zones, links: this.links.items() };
  }

  override zoneId(place: number): number {
    return this.zones.ids()[place] ?? place;
  }

  protected override copy(grid: Pointer): Pointer {
    return made(engine.gr_grid_live(grid, out));
  }

  protected override make(): Pointer {
    const live = super.make();
    this.zones.renumber();
    this.links.renumber();
    ++this.generation;
    return live;
  }
}

/**
 * A grid that is edited in place, and answers as a fresh `Grid` with the same cells would. An edit
 * takes time only for the cells near it, and one that throws has changed nothing. Edits are in rows
 * and columns.
 */
export class LiveGrid extends Questions {
  /** @internal */
  static of(live: LiveState, gridFor: (state: GridState) => Grid): LiveGrid {
    return new LiveGrid(live, gridFor);
  }

  private constructor(
    private readonly live: LiveState,
    private readonly gridFor: (state: GridState) => Grid,
  ) {
    super(live);
  }

  set(edits: Edits): void {
    checkEdits(edits);
    inScope((scope) => {
      const ground = { grid: this.live.handle(), world: false };
      const blocked = endsIn(scope, ground, edits.blocked ?? [], "cell");
      const freed = endsIn(scope, ground, edits.free ?? [], "cell");
      const costs = list(edits.costs ?? [], "costs").map((entry) => {
        const [first, second, cost] = numbers(entry, "an entry of costs", ["row", "col", "cost"]);
        const [row, col] = cellAt(endIn(scope, ground, [first, second], "cell"));
        return { row, col, cost };
      });
      const all = editsStruct.write(scope, {
        blocked: blocked.first,
        blockedCount: blocked.count,
        freed: freed.first,
        freedCount: freed.count,
        costs: costStruct.writeArray(scope, costs),
        costCount: costs.length,
      });
      check(engine.gr_live_set(ground.grid, all));
    });
  }

  /** Replaces the walls, the costs or both of the box whose top left cell is `corner`. */
  paste(corner: End, layers: Pick<Layers, "shape" | "blocked" | "costs">): void {
    checkPaste(layers);
    inScope((scope) => {
      const grid = this.live.handle();
      const cell = endIn(scope, { grid, world: false }, corner, "corner");
      check(engine.gr_live_paste(grid, cell, layersIn(scope, layers)));
    });
  }

  /** Gives its id. No id is used twice, and the zones that the grid began with count from 0. */
  addZone(zone: Zone): number {
    checkZone(zone);
    const { zones } = this.live;
    return inScope((scope) => {
      const named = zonesIn(scope, [namedById(zone, zones.idsGiven, zones.size)]);
      return zones.add(zone, engine.gr_live_add_zone(this.live.handle(), named, out));
    });
  }

  removeZone(id: number): void {
    inScope(() => {
      const grid = this.live.handle();
      this.live.zones.remove(id, (engineId) => engine.gr_live_remove_zone(grid, engineId));
    });
  }

  /** Gives its id, as `addZone` does. */
  addLink(link: Link): number {
    return inScope((scope) => {
      const grid = this.live.handle();
      return this.live.links.add(
        link,
        engine.gr_live_add_link(grid, linksIn(scope, grid, [link]), out),
      );
    });
  }

  removeLink(id: number): void {
    inScope(() => {
      const grid = this.live.handle();
      this.live.links.remove(id, (engineId) => engine.gr_live_remove_link(grid, engineId));
    });
  }

  /** The grid as it is now, which later edits leave alone. */
  snapshot(): Grid {
    return this.gridFor(inScope(() => this.live.frozen()));
  }

  /** A follower answers for these goals again and again, and keeps its work between calls. */
  follow(goals: Ends, rule: Rule = {}): Follower {
    return Follower.of(this, this.live, goals, rule);
  }
}
