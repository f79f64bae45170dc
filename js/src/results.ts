// The answers that are plain objects. Each has the fields of the command's JSON, under the same
// names, and docs/command.md says more of them.
import type { Cell } from "./cells.js";

/** Later releases may add reasons. */
export type Reason =
  | "none"
  | "end_in_wall"
  | "end_in_unknown_space"
  | "end_in_zone"
  | "end_in_clearance"
  | "end_without_room"
  | "walls"
  | "unknown_space"
  | "zones"
  | "clearance"
  | "headings"
  | "max_cost"
  | "escape"
  | "slope"
  | "body"
  | "exits";

/** Why no route reaches a goal. What has no part in the reason is left out. */
export interface Explanation {
  status: Route["status"];
  /** One sentence for people. */
  message: string;
  code: Reason;
  /** Counted from 0 in the order given; on a live grid, their ids. */
  blocking_zones?: number[];
  /** The least clearance that closes the way. */
  closing_clearance?: number;
  /** The one place at which the way closes. */
  pinch?: Cell;
  blocked_end?: Cell;
  nearest_free?: Cell;
  /** The headings that are the cause, such as "N,E". */
  leave?: string;
  arrive?: string;
  /** The one limit that is the cause, such as "max_cost", and the least value that opens the way. */
  limit?: string;
  needed?: number;
  /** The first stop that cannot be reached. */
  stop?: number;
  /** How far from a goal a partial route ends. */
  shortfall?: number;
}

export interface Drawn {
  /** With the option `picture`: the answer on its map, as SVG. */
  picture?: string;
}

/** A place on a route, and the direction in which it goes on, in radians from x towards y. */
export interface Pose {
  x: number;
  y: number;
  yaw: number;
}

interface RouteFields {
  /** The steps' costs, plus the price of the bends. */
  cost: number;
  length: number;
  steps: number;
  bends: number;
  /** The start, each bend, each stop, both ends of each jump, and the goal. */
  waypoints: Cell[];
  /** Each i for which waypoints i and i + 1 are joined by a link or over a wrapped edge. */
  jumps?: number[];
  /** With the option `escape`: how much of the route needs it. */
  escaped?: number;
  /** With several ends: which of them the route joins. */
  start_index?: number;
  goal_index?: number;
  /** With the option `cells`: every cell from the start to the goal, as a row and a column. */
  cells?: Cell[];
  /** With the option `poses`. */
  poses?: Pose[];
}

type Remarks = Partial<Omit<Explanation, "status">> & Drawn;

/** A partial route comes from the option `nearest`. */
export interface FoundRoute extends RouteFields, Remarks {
  status: "found" | "partial";
}

export interface NoRoute extends Partial<Record<keyof RouteFields, undefined>>, Remarks {
  status: "no_route" | "start_blocked" | "goal_blocked" | "timed_out";
}

export type Route<Extras = unknown> = (FoundRoute & Extras) | NoRoute;

/** What the option `cells` adds to a route that is found. */
export interface WithCells {
  cells: Cell[];
}

interface Ports {
  name: string;
  start: Cell;
  goal: Cell;
}

export interface FoundWire extends Ports {
  status: "found";
  cost: number;
  bends: number;
  waypoints: Cell[];
  /** The cost of the net if it were the only one. */
  lower_bound: number;
}

export interface NoWire extends Ports {
  status: NoRoute["status"];
  cost: null;
  bends: null;
  /** It is empty. */
  waypoints: Cell[];
  lower_bound: number | null;
  /** The reason; and if that is other wires, which, and a cell that it needs. */
  message?: string;
  rivals?: number[];
  contested?: Cell;
}

export type Wire = FoundWire | NoWire;

export interface Wiring extends Drawn {
  /** "found" if every net has a wire, and "partial" if some have. */
  status: "found" | "partial" | "no_route" | "timed_out";
  wires: Wire[];
  crossings: number;
  /** Both are sums over the wires that have a route. */
  cost: number;
  lower_bound: number;
  world?: true;
}

/** A point's id, or its index if the points have no ids; null for a free position. */
export type Stop = string | number | null;

interface TripFields {
  hops: number;
  distance: number;
  /** The start, each point on the way, and the goal; and the length of each hop. */
  stops: Stop[];
  legs: number[];
  /** With several ends: which of them the trip joins. */
  start_index?: number;
  goal_index?: number;
}

interface Gap extends Drawn {
  /** If no reach was given, or too short a one: the least that works, and the hop that sets it. */
  min_reach?: number;
  gap?: [Stop, Stop];
}

export interface FoundTrip extends TripFields, Gap {
  status: "found";
}

export interface NoTrip extends Partial<Record<keyof TripFields, undefined>>, Gap {
  status: "no_route" | "timed_out";
  message: string;
  code: "reach" | "no_goal" | "none";
}

export type Trip = FoundTrip | NoTrip;
