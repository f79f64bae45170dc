// The functions of the WebAssembly module: those of <gridroute/gridroute.h> that the package needs,
// and those of js/native/. The build exports just these.

/** An address in the module's memory. A struct that C takes by value is passed by its address. */
export type Pointer = number;

/** It gives a `gr_error`. */
type Fallible = (...parts: number[]) => number;

export interface Functions {
  malloc: (size: number) => Pointer;
  free: (block: Pointer) => void;
  js_bytes_in_use: () => number;
  gr_free: (object: Pointer) => void;
  js_error_json: Fallible;

  gr_grid_new: Fallible;
  gr_grid_with_zones: Fallible;
  gr_grid_with_links: Fallible;
  gr_grid_with_penalty: Fallible;
  gr_grid_with_clearance: Fallible;
  gr_grid_with_inflation: Fallible;
  gr_grid_with_wrap: Fallible;
  gr_grid_with_exits: Fallible;
  gr_grid_with_body: Fallible;
  gr_grid_shape: Fallible;
  gr_grid_blocked: Fallible;
  gr_grid_position_at: Fallible;
  js_end_cell: Fallible;
  js_layers: Fallible;
  js_free_cells: Fallible;
  js_load: Fallible;
  js_draw: Fallible;

  gr_grid_path_among: Fallible;
  gr_grid_paths: Fallible;
  gr_grid_matrix: Fallible;
  gr_grid_prepare: Fallible;
  gr_route_cells: Fallible;
  gr_grid_poses: Fallible;
  gr_grid_explain: Fallible;
  js_explain_route: Fallible;
  js_route_json: Fallible;

  gr_grid_field: Fallible;
  gr_grid_flow: Fallible;
  gr_grid_reachable: Fallible;
  gr_grid_corridor: Fallible;
  gr_field_next: Fallible;
  gr_field_route: Fallible;

  gr_grid_live: Fallible;
  gr_live_snapshot: Fallible;
  gr_live_set: Fallible;
  gr_live_paste: Fallible;
  gr_live_add_zone: Fallible;
  gr_live_remove_zone: (live: Pointer, id: bigint) => number;
  gr_live_add_link: Fallible;
  gr_live_remove_link: (live: Pointer, id: bigint) => number;
  gr_live_follow: Fallible;
  gr_follower_path: Fallible;

  gr_grid_wires: Fallible;
  js_wiring_json: Fallible;
  js_wiring_from_json: Fallible;

  gr_points_new: Fallible;
  js_hops: Fallible;
}
