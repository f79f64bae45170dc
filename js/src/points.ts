// The fewest hops between scattered points.
import {
  flag,
  integer,
  isAbsent,
  isList,
  list,
  membersOf,
  number,
  numbers,
  word,
  wrongType,
} from "./checks.js";
import type { Pointer } from "./engine/functions.js";
import { engine } from "./engine/instance.js";
import { Resident } from "./engine/residents.js";
import { inScope, made, out, type Scope, textAt } from "./engine/scope.js";
import { Struct } from "./engine/struct.js";
import { GridrouteError } from "./errors.js";
import type { Trip } from "./results.js";
import { Deadline, type Timed } from "./rule.js";

const spaces = { plane: 0, volume: 1, globe: 2 };
const metrics = { euclidean: 1, chebyshev: 2, manhattan: 3, "great-circle": 4 };
const aims = { hops: 0, "hops,distance": 1 };
const axes = { plane: ["x", "y"], volume: ["x", "y", "z"], globe: ["lat", "lon"] } as const;

/** A point has x and y; x, y and z; or a latitude and a longitude in degrees. */
export type Space = keyof typeof spaces;

export interface PointsOptions {
  /** Left out, it is the plane, or a volume for a list of points with three coordinates each. */
  space?: Space;
  /** One for each point. */
  ids?: readonly string[];
}

/** A goal that is met wherever one coordinate lies from `low` to `high`, both included. */
export interface Bound {
  axis: (typeof axes)[Space][number];
  low?: number;
  high?: number;
}

/** An end of a trip: a point's index, a point's id, a free position or, as a goal, a bound. */
export type Place = number | string | ArrayLike<number> | Bound;
/** A list of numbers is a position, so several indexes are written `[{ index: 3 }, { index: 4 }]`. */
export type Places = Place | readonly (Exclude<Place, number> | { index: number })[];

export interface HopOptions extends Timed {
  /** The longest hop, inclusive, and on the globe in km. Left out, the least that works. */
  reach?: number;
  metric?: keyof typeof metrics;
  minimize?: keyof typeof aims;
  /** Also draw the answer among the points, as SVG. */
  picture?: boolean;
}

const checkOptions = membersOf("new Points", ["space", "ids"]);
const checkHopOptions = membersOf("hops", ["reach", "metric", "minimize", "timeout", "picture"]);
const checkPlace = membersOf("a place", ["index", "axis", "low", "high"]);

const idStruct = new Struct({ id: "text" });
const ruleStruct = new Struct({ size: "size", reach: "optional", metric: metrics, minimize: aims });
const placeStruct = new Struct({
  kind: { index: 1, id: 2, position: 3, bound: 4 },
  index: "unsigned",
  id: "text",
  x: "double",
  y: "double",
  z: "double",
  axis: "int",
  low: "optional",
  high: "optional",
});

function placeOf(place: unknown, space: Space): object {
  if (typeof place === "string") return { kind: "id", id: place };
  if (isList(place)) {
    const [x, y, z] = numbers(place, "a position", axes[space]) as number[];
    return { kind: "position", x, y, z };
  }
  if (typeof place === "number") {
    if (integer(place, "an index") >= 0) return { kind: "index", index: place };
    throw new GridrouteError("unknown_point", `there is no point ${place}`, { value: place });
  }
  if (typeof place !== "object" || place === null) {
    throw wrongType("a place", "an index, an id, a position or a bound", place);
  }
  checkPlace(place);
  if ("index" in place) return placeOf(number(place.index, "index"), space);
  const places = Object.fromEntries(axes[space].map((name, i) => [name, i]));
  return { ...place, kind: "bound", axis: word(places, (place as Bound).axis, "axis") };
}

function placesIn(scope: Scope, given: unknown, space: Space): [first: Pointer, count: number] {
  const isSeveral = Array.isArray(given) && typeof given[0] !== "number";
  const places = (isSeveral ? list(given, "places") : [given]).map((place) =>
    placeOf(place, space),
  );
  return [placeStruct.writeArray(scope, places), places.length];
}

class PointsState extends Resident {
  constructor(
    private readonly coordinates: Float64Array,
    readonly space: Space,
    private readonly ids: readonly unknown[] | undefined,
  ) {
    super();
  }

  get size(): number {
    return this.coordinates.length / axes[this.space].length;
  }

  protected make(): Pointer {
    return inScope((scope) => {
      const coordinates = scope.bytes(new Uint8Array(this.coordinates.buffer));
      const ids = this.ids
        ? idStruct.writeArray(
            scope,
            this.ids.map((id) => ({ id })),
          )
        : 0;
      return made(engine.gr_points_new(coordinates, this.size, spaces[this.space], ids, out));
    });
  }
}

function stateFor(points: unknown, { space: given, ids }: PointsOptions): PointsState {
  if (!isList(points)) throw wrongType("the points", "an array or a typed array", points);
  const first = points[0];
  const space = given ?? (isList(first) && first.length === 3 ? "volume" : "plane");
  word(spaces, space, "space");
  const flat = isList(first)
    ? Array.from(points).flatMap((point) => numbers(point, "a point", axes[space]))
    : points;
  const coordinates = Float64Array.from(flat, (value) => number(value, "a coordinate"));
  const state = new PointsState(coordinates, space, isAbsent(ids) ? undefined : list(ids, "ids"));
  if (!Number.isInteger(state.size)) {
    const message = `${flat.length} coordinates are no whole number of points in the ${space}`;
    throw new GridrouteError("shape_mismatch", message);
  }
  if (!isAbsent(ids) && ids.length !== state.size) {
    const message = `there are ${ids.length} ids for ${state.size} points`;
    throw new GridrouteError("shape_mismatch", message);
  }
  return state;
}

/** Scattered points, indexed once for any reach and metric. */
export class Points {
  private readonly state: PointsState;

  /** Takes a list of points, or one flat array that holds their coordinates point by point. */
  constructor(
    points: ArrayLike<number> | readonly ArrayLike<number>[],
    options: PointsOptions = {},
  ) {
    checkOptions(options);
    this.state = stateFor(points, options).belongTo(this);
    inScope(() => this.state.handle());
  }

  get size(): number {
    return this.state.size;
  }

  /** The fewest hops from any start to any goal, or else the least reach that would do. */
  hops(start: Places, goal: Places, options: HopOptions = {}): Trip {
    checkHopOptions(options);
    const draws = flag(options.picture, "picture");
    return inScope((scope) => {
      const { space } = this.state;
      const ends = [...placesIn(scope, start, space), ...placesIn(scope, goal, space)];
      const rule = ruleStruct.write(scope, options);
      const call = new Deadline(options).callIn(scope);
      const texts = scope.result(
        engine.js_hops(this.state.handle(), ...ends, rule, call, Number(draws), out),
      );
      const trip = JSON.parse(textAt(texts)) as Trip;
      return draws ? { ...trip, picture: textAt(texts + 8) } : trip;
    });
  }

  /** Gives its memory back at once, after which it cannot be used. No program needs to. */
  free(): void {
    this.state.free();
  }
}
