// Keeps the engine's memory in bounds, though users need free nothing.
//
// The garbage collector cannot see that memory, so it feels no need to run, and it reports dead
// objects only between tasks, so never within a loop. Therefore, once the engine holds more than a
// budget, the objects that were used longest ago are *parked*: what they are made from moves to
// JavaScript's heap, where it goes with its owner. One that is used again is made anew.
import type { Pointer } from "./functions.js";
import { engine } from "./instance.js";

/** What the engine may hold, beside the objects that have come back after they were parked. */
const usualBudget = 2 ** 27;
/** It is higher while more than that cannot be parked, so that not every call tries again. */
let budget = usualBudget;
/** Were those to count, a program that really needs more would make them anew for ever. */
let returnedBytes = 0;
const mostReturnedBytes = 2 ** 31;
/** A round of parking goes down to this share of the budget. */
const shareAfterParking = 0.75;
/** What the latest few calls have used is never parked. */
const sparedCalls = 4;
let calls = 0;

/** Those that are in the engine, by their numbers. */
const residents = new Map<number, Resident>();
let residentsMade = 0;
const registry = new FinalizationRegistry<number>((id) => residents.get(id)?.free());

/** The copies that one round of parking has made, so that what is shared stays so. */
export type Copies = Map<string, unknown>;

/** An object of the engine. It must not refer to its owner. */
export abstract class Resident {
  private readonly id = ++residentsMade;
  private object: Pointer = 0;
  private isFreed = false;
  /** What it gave back when it was last parked. */
  private parkedBytes = 0;
  lastCall = calls;

  /** Keeps all that `make` will need. */
  protected save?(object: Pointer, copies: Copies): void;
  protected abstract make(): Pointer;

  /** It is freed once the owner is collected. */
  belongTo(owner: object): this {
    registry.register(owner, this.id);
    return this;
  }

  /** It is valid until the outermost scope ends. */
  handle(): Pointer {
    if (this.isFreed) throw new TypeError("this object has been freed");
    this.lastCall = calls;
    if (this.object === 0) this.hold(this.make());
    return this.object;
  }

  protected hold(object: Pointer): void {
    this.object = object;
    residents.set(this.id, this);
    returnedBytes += this.parkedBytes;
  }

  protected drop(): void {
    engine.gr_free(this.object);
    this.object = 0;
    if (residents.delete(this.id)) returnedBytes -= this.parkedBytes;
  }

  park(copies: Copies): void {
    this.save?.(this.object, copies);
    const before = bytesInUse();
    this.drop();
    this.parkedBytes = before - bytesInUse();
  }

  free(): void {
    this.drop();
    this.isFreed = true;
  }
}

/** The memory that the engine holds, for all grids and their indexes. */
export function bytesInUse(): number {
  return engine.js_bytes_in_use() >>> 0;
}

function countedBytes(): number {
  return bytesInUse() - Math.min(returnedBytes, mostReturnedBytes);
}

function parkTheOldest(): void {
  const copies: Copies = new Map();
  for (const resident of [...residents.values()].sort((a, b) => a.lastCall - b.lastCall)) {
    if (countedBytes() <= usualBudget * shareAfterParking) break;
    if (resident.lastCall < calls - sparedCalls) resident.park(copies);
  }
}

/** To be called before each call of the package. */
export function makeRoom(): void {
  ++calls;
  if (countedBytes() > budget) {
    parkTheOldest();
    budget = Infinity;
  }
  if (budget > usualBudget) {
    budget = Math.max(usualBudget, Math.min(budget, countedBytes() / shareAfterParking));
  }
}
