export type { Cell, End, Ends, Shape } from "./cells.js";
export { bytesInUse } from "./engine/residents.js";
export { type Facts, GridrouteError, type Warning } from "./errors.js";
export type { Clearance, Inflation, Link, Wrap, Zone } from "./grids/features.js";
export { Follower } from "./grids/follower.js";
export { Grid, type GridOptions } from "./grids/grid.js";
export type { Frame, Layer } from "./grids/layers.js";
export { type Edits, LiveGrid } from "./grids/live.js";
export type { GridData } from "./grids/state.js";
export {
  type FileContent,
  type Format,
  load,
  loadCosts,
  type LoadedMap,
  type LoadOptions,
} from "./load.js";
export {
  type Bound,
  type HopOptions,
  type Place,
  type Places,
  Points,
  type PointsOptions,
  type Space,
} from "./points.js";
export { type Field, type FieldOptions, RouteTree } from "./questions/fields.js";
export type { Drawing } from "./questions/question.js";
export type { DrawOptions, PathOptions, Questions as AnyGrid } from "./questions/questions.js";
export type { RouteExtras } from "./questions/routes.js";
export type { Net, WireOptions } from "./questions/wires.js";
export type * from "./results.js";
export type { Heading, Headings, Rule, StepRule, Timed } from "./rule.js";
