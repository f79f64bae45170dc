// gridroute for C99, and for every language that can call C. Link to libgridroute_c. docs/c.md is
// the guide.
//
// - A function that can fail returns a `gr_error`, and gives its result through its last argument.
//   "No route" is a result, and no error.
// - All that the library hands out is given back with `gr_free`, in any order. A result is read
//   through its members, and later releases may add members at its end. A function that takes a
//   result needs the very pointer that was handed out, and not that of a copy.
// - A struct of options begins with its size. Zero is the default of every other member, so write
//   `gr_rule rule = {.size = sizeof rule};`. A rule, a call or field options may also be NULL.
// - The library keeps no pointer that it is given. An array of no items may be NULL. Text is UTF-8.
// - Any call may come from any thread, but none may overlap an edit of its live grid, except
//   `gr_live_snapshot` and `gr_follower_path`.
#ifndef GRIDROUTE_GRIDROUTE_H
#define GRIDROUTE_GRIDROUTE_H

// NOLINTBEGIN(modernize-*, performance-enum-size, readability-identifier-naming): this is C.
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(GR_BUILDING)
#define GR_API __declspec(dllexport)
#elif defined(_WIN32)
#define GR_API __declspec(dllimport)
#elif defined(__GNUC__)
#define GR_API __attribute__((visibility("default")))
#else
#define GR_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// ---- Errors and memory

/// Later releases may add codes. docs/errors.md explains them.
typedef int32_t gr_error;
enum {
  GR_OK = 0,
  GR_ERROR_BAD_VALUE = 1,
  GR_ERROR_BAD_USAGE = 2,
  GR_ERROR_OUTSIDE_GRID = 3,
  GR_ERROR_NOT_A_CELL = 4,
  GR_ERROR_WRONG_UNITS = 5,
  GR_ERROR_NEEDS_FRAME = 6,
  GR_ERROR_NEEDS_BITMAP = 7,
  GR_ERROR_SHAPE_MISMATCH = 8,
  GR_ERROR_PAST_LIMIT = 9,
  GR_ERROR_UNKNOWN_POINT = 10,
  GR_ERROR_AMBIGUOUS_POINT = 11,
  GR_ERROR_OUT_OF_MEMORY = 16,
  GR_ERROR_SYSTEM_FAILURE = 17,
  /// The `gr_call` has ended a call whose result has no status.
  GR_ERROR_TIMED_OUT = 100,
  GR_ERROR_STOPPED = 101
};

/// One line that names the cause of this thread's latest error. It lasts until the next one.
GR_API const char* gr_error_message(void);
/// Takes a grid, a follower, points or a result. It passes over NULL. The arrays, texts, routes and
/// wires within a result go with it, and are not to be freed by themselves.
GR_API void gr_free(const void* object);
/// Such as "0.1.0".
GR_API const char* gr_version(void);

// ---- Values

/// 0 or 1.
typedef int32_t gr_bool;

/// A number that may be left out. Write `GR_GIVEN(5)`, in C, or `{5, 1}`.
typedef struct gr_optional {
  double value;
  gr_bool given;
} gr_optional;
#define GR_GIVEN(number) ((gr_optional){(number), 1})

/// Counted from 0 at the top left.
typedef struct gr_cell {
  int32_t row, col;
} gr_cell;

typedef struct gr_shape {
  int32_t rows, cols;
} gr_shape;

/// A place on a grid. Whole numbers are the centres of cells.
typedef struct gr_vertex {
  double row, col;
} gr_vertex;

/// A place in a map's own units.
typedef struct gr_position {
  double x, y;
} gr_position;

/// What lengths are measured in: cells, or the units of the grid's frame.
typedef int32_t gr_units;
enum { GR_UNITS_CELLS, GR_UNITS_WORLD };

/// Any of these, joined by `|`. North is towards row 0.
typedef int32_t gr_headings;
enum {
  GR_NORTH = 1,
  GR_NORTH_EAST = 2,
  GR_EAST = 4,
  GR_SOUTH_EAST = 8,
  GR_SOUTH = 16,
  GR_SOUTH_WEST = 32,
  GR_WEST = 64,
  GR_NORTH_WEST = 128
};

/// How a question ended. The last two leave open whether there is a route.
typedef int32_t gr_status;
enum {
  GR_STATUS_FOUND,
  GR_STATUS_PARTIAL,
  GR_STATUS_NO_ROUTE,
  GR_STATUS_START_BLOCKED,
  GR_STATUS_GOAL_BLOCKED,
  GR_STATUS_TIMED_OUT,
  GR_STATUS_STOPPED
};

/// As the command prints it, such as "no_route"; empty for a number that is no status.
GR_API const char* gr_status_name(gr_status status);

/// How to run a call. If the call ends by itself, none of this changes its answer.
typedef struct gr_call {
  size_t size;
  /// In seconds by the clock.
  gr_optional timeout;
  /// For a batch or a matrix; 0 is one a core.
  int32_t threads;
  /// Ends the call by returning 1. Each of the call's threads asks it thousands of times a second.
  gr_bool (*should_stop)(void* context);
  void* context;
} gr_call;

// ---- Grids

typedef struct gr_grid gr_grid;

/// One number a cell, row by row, in one of the two precisions; or none.
typedef struct gr_numbers {
  const double* doubles;
  const float* floats;
  size_t count;
} gr_numbers;

/// One byte a cell, row by row; or none.
typedef struct gr_bytes {
  const uint8_t* values;
  size_t count;
} gr_bytes;

/// Where a grid lies in the world. Row 0 has the highest y.
typedef struct gr_frame {
  size_t size;
  /// The outer corner of the bottom left cell.
  gr_position origin;
  /// The width of a cell, which must be given, and unless there is a `y_resolution` its height too.
  double resolution;
  /// In radians, anticlockwise.
  double yaw;
  gr_optional y_resolution;
} gr_frame;

/// What a grid is made from. With a shape alone it is open.
typedef struct gr_layers {
  size_t size;
  gr_shape shape;
  /// Non-zero is a wall.
  gr_bytes blocked;
  /// In both, NaN and infinity are walls. A cost may not be negative.
  gr_numbers costs;
  gr_numbers elevation;
  /// Non-zero is a cell that the map calls unknown. Only explanations take notice.
  gr_bytes unknown;
  /// Needed for anything in world units.
  const gr_frame* frame;
} gr_layers;

typedef int32_t gr_zone_kind;
enum { GR_ZONE_DIAMOND = 1, GR_ZONE_SQUARE, GR_ZONE_CIRCLE, GR_ZONE_RECT, GR_ZONE_POLYGON };

/// A closed line of three or more vertices.
typedef struct gr_ring {
  const gr_vertex* vertices;
  size_t count;
} gr_ring;

/// A keep-out zone. In world units each row is an x, and each column a y.
typedef struct gr_zone {
  gr_zone_kind kind;
  /// The row and the column of the centre, and the radius; or of a rect, two opposite corners.
  double numbers[4];
  /// Of a polygon: its outline, and then its holes.
  const gr_ring* rings;
  size_t ring_count;
  gr_units units;
  /// What messages call it, or NULL.
  const char* name;
} gr_zone;

/// A teleporter, a stair or a ladder. It costs just its cost, and is one step and no bend.
typedef struct gr_link {
  gr_cell from, to;
  double cost;
  gr_bool both_ways;
} gr_link;

/// `GR_WRAP_COLS` joins the last column to the first.
typedef int32_t gr_wrap;
enum { GR_WRAP_NONE, GR_WRAP_ROWS, GR_WRAP_COLS, GR_WRAP_BOTH };

/// A cell at a distance d within the radius of a wall or a zone costs
/// 1 + weight * exp(-decay * (d - clearance)) times as much.
typedef struct gr_inflation {
  size_t size;
  double radius;
  /// Left out, 3 / radius; and 4.
  gr_optional decay, weight;
  gr_units units;
} gr_inflation;

GR_API gr_error gr_grid_new(const gr_layers* layers, gr_grid** result);

/// Each of these gives a new grid, which shares what it can with the old one. Zones, links and
/// penalties add to those that it has, and the others replace them.
GR_API gr_error gr_grid_with_zones(const gr_grid* grid, const gr_zone* zones, size_t count,
                                   gr_grid** result);
GR_API gr_error gr_grid_with_links(const gr_grid* grid, const gr_link* links, size_t count,
                                   gr_grid** result);
/// Multiplies the cost of each zone's cells.
GR_API gr_error gr_grid_with_penalty(const gr_grid* grid, const gr_zone* zones, size_t count,
                                     double factor, gr_grid** result);
/// Blocks each cell whose centre is within `clearance` of a blocked cell's.
GR_API gr_error gr_grid_with_clearance(const gr_grid* grid, double clearance, gr_units units,
                                       gr_grid** result);
GR_API gr_error gr_grid_with_inflation(const gr_grid* grid, const gr_inflation* inflation,
                                       gr_grid** result);
GR_API gr_error gr_grid_with_wrap(const gr_grid* grid, gr_wrap wrap, gr_grid** result);
/// Each byte is the `gr_headings` in which a cell may be left.
GR_API gr_error gr_grid_with_exits(const gr_grid* grid, const uint8_t* exits, size_t count,
                                   gr_grid** result);
/// A position is then the body's top left cell, and every cell under the body must be free.
GR_API gr_error gr_grid_with_body(const gr_grid* grid, gr_shape body, gr_grid** result);

GR_API gr_error gr_grid_shape(const gr_grid* grid, gr_shape* result);
/// Whether a route may not enter the cell, for whatever reason.
GR_API gr_error gr_grid_blocked(const gr_grid* grid, gr_cell cell, gr_bool* result);
/// Both need a frame.
GR_API gr_error gr_grid_cell_at(const gr_grid* grid, gr_position position, gr_cell* result);
GR_API gr_error gr_grid_position_at(const gr_grid* grid, gr_vertex place, gr_position* result);

// ---- Rules

/// 0 stands for `GR_MOVES_4`. `GR_MOVES_ANY` gives the shortest line in the plane.
typedef int32_t gr_moves;
enum { GR_MOVES_4 = 4, GR_MOVES_HEX = 6, GR_MOVES_8 = 8, GR_MOVES_16 = 16, GR_MOVES_ANY = 255 };

/// A diagonal step needs both, one or neither of the cells beside it free.
typedef int32_t gr_corners;
enum { GR_CORNERS_NEVER, GR_CORNERS_ONE_SIDE, GR_CORNERS_ALWAYS };

/// A step pays the cost of the cell that it enters, or the mean of its cells.
typedef int32_t gr_charge;
enum { GR_CHARGE_ENTERED, GR_CHARGE_MEAN };

typedef int32_t gr_minimize;
enum {
  GR_MINIMIZE_COST,
  GR_MINIMIZE_BENDS,
  GR_MINIMIZE_COST_THEN_BENDS,
  GR_MINIMIZE_BENDS_THEN_COST
};

/// `GR_HEX_ODD_R` shifts the odd rows right, and `GR_HEX_ODD_Q` the odd columns down.
typedef int32_t gr_hex;
enum { GR_HEX_ODD_R, GR_HEX_EVEN_R, GR_HEX_ODD_Q, GR_HEX_EVEN_Q };

typedef struct gr_slope_factor {
  double grade, factor;
} gr_slope_factor;

/// How a route may move and what it should minimize. Each member is the option of that name in
/// docs/command.md, but `units` stands for --world, and the last three for --slope-cost.
typedef struct gr_rule {
  size_t size;
  gr_moves moves;
  gr_corners corners;
  gr_charge charge;
  gr_minimize minimize;
  gr_hex hex;
  gr_units units;
  double bend_cost;
  gr_optional diagonal;
  gr_bool smooth;

  /// The directions that the first step may have, and the last; 0 for any.
  gr_headings leave, arrive;
  /// One heading, or 0.
  gr_headings facing;
  const gr_cell* via;
  size_t via_count;
  gr_optional max_cost;
  gr_bool nearest;
  gr_optional tolerance;
  double escape;

  gr_optional max_rise, max_drop, max_grade;
  /// What multiplies a step's cost: Tobler's hiking function, or a table in rising order of grade.
  gr_bool tobler;
  const gr_slope_factor* slope_table;
  size_t slope_count;
} gr_rule;

// ---- Routes

/// Without a route, it has no waypoints, and its cost and length are infinite.
typedef struct gr_route {
  gr_status status;
  double cost, length;
  int64_t steps, bends;
  /// The start, each bend, each stop, both ends of each jump, and the goal.
  const gr_cell* waypoints;
  size_t waypoint_count;
  /// At any angle or smoothed, these are the route, and the waypoints only cells beside it.
  const gr_vertex* line;
  size_t line_count;
  /// Each i for which waypoints i and i + 1 are joined by a link or over a wrapped edge.
  const size_t* jumps;
  size_t jump_count;
  /// Which of the given starts and goals it joins.
  size_t start_index, goal_index;
  /// How far a partial route ends from its goal, and how much of a route needs the rule's escape.
  double shortfall, escaped;
} gr_route;

typedef struct gr_query {
  gr_cell start, goal;
  /// Unless they are 0, these stand in for the rule's.
  gr_headings leave, arrive;
} gr_query;

typedef struct gr_routes {
  const gr_route* const* routes;
  size_t count;
} gr_routes;

/// Start by start; infinity where there is no route.
typedef struct gr_matrix {
  const double* costs;
  size_t start_count, goal_count;
} gr_matrix;

typedef struct gr_cells {
  const gr_cell* cells;
  size_t count;
} gr_cells;

/// The yaw is in radians, from the x axis towards the y axis.
typedef struct gr_pose {
  double x, y, yaw;
} gr_pose;

typedef struct gr_poses {
  const gr_pose* poses;
  size_t count;
} gr_poses;

/// The best route.
GR_API gr_error gr_grid_path(const gr_grid* grid, gr_cell start, gr_cell goal, const gr_rule* rule,
                             const gr_call* call, gr_route** result);
/// The best route from any start to any goal.
GR_API gr_error gr_grid_path_among(const gr_grid* grid, const gr_cell* starts, size_t start_count,
                                   const gr_cell* goals, size_t goal_count, const gr_rule* rule,
                                   const gr_call* call, gr_route** result);
/// The route for each query, in order.
GR_API gr_error gr_grid_paths(const gr_grid* grid, const gr_query* queries, size_t count,
                              const gr_rule* rule, const gr_call* call, gr_routes** result);
GR_API gr_error gr_grid_matrix(const gr_grid* grid, const gr_cell* starts, size_t start_count,
                               const gr_cell* goals, size_t goal_count, const gr_rule* rule,
                               const gr_call* call, gr_matrix** result);
/// Builds the index that speeds up many questions under the rule, if there is one.
GR_API gr_error gr_grid_prepare(const gr_grid* grid, const gr_rule* rule, const gr_call* call);

/// Every cell from the start to the goal.
GR_API gr_error gr_route_cells(const gr_route* route, gr_cells** result);
/// A pose at each end, and one after each `spacing`. In cells, x is the column and y the row.
GR_API gr_error gr_grid_poses(const gr_grid* grid, const gr_route* route, double spacing,
                              gr_units units, gr_poses** result);

// ---- Explanations

/// Later releases may add reasons. docs/explanations.md explains them.
typedef int32_t gr_reason;
enum {
  GR_REASON_NONE,
  GR_REASON_END_IN_WALL,
  GR_REASON_END_IN_UNKNOWN_SPACE,
  GR_REASON_END_IN_ZONE,
  GR_REASON_END_IN_CLEARANCE,
  GR_REASON_CLEARANCE,
  GR_REASON_HEADINGS,
  GR_REASON_ZONES,
  GR_REASON_UNKNOWN_SPACE,
  GR_REASON_WALLS,
  GR_REASON_END_WITHOUT_ROOM,
  GR_REASON_MAX_COST,
  GR_REASON_ESCAPE,
  GR_REASON_SLOPE,
  GR_REASON_BODY,
  GR_REASON_EXITS
};

/// Why a question has no route. What has no part in the reason is 0 or NULL.
typedef struct gr_explanation {
  gr_status status;
  gr_reason code;
  /// One sentence for people.
  const char* message;
  /// Counted from 0 in the order given; on a live grid, their ids.
  const int64_t* blocking_zones;
  size_t blocking_zone_count;
  /// The least clearance that closes the way, and the cell at which the way closes.
  gr_optional closing_clearance;
  const gr_cell* pinch;
  const gr_cell* blocked_end;
  const gr_cell* nearest_free;
  gr_headings leave, arrive;
  /// The one option that stands in the way, such as "max_cost", and its least value that does not.
  const char* limit;
  gr_optional needed;
  /// The first of the rule's `via` that cannot be reached.
  const size_t* stop;
  /// How far from a goal a partial route would end, if the tolerance rules that out.
  gr_optional shortfall;
} gr_explanation;

GR_API gr_error gr_grid_explain(const gr_grid* grid, const gr_cell* starts, size_t start_count,
                                const gr_cell* goals, size_t goal_count, const gr_rule* rule,
                                const gr_call* call, gr_explanation** result);

// ---- Fields and flows

typedef struct gr_field_options {
  size_t size;
  /// What each end costs to begin with, or none.
  const double* initial;
  size_t initial_count;
  /// Also give the `nearest` of the field.
  gr_bool return_nearest;
} gr_field_options;

/// A direction from 0 to 7 is a heading, clockwise from north, and 8 + h is the knight's step
/// between heading h and the next. The others are these.
enum { GR_NO_STEP = -1, GR_BY_LINK = 16 };

typedef struct gr_field {
  /// The cells that the arrays cover, row by row. That is the whole grid, but for a flow or a range
  /// under a `max_cost`.
  gr_cell corner;
  gr_shape shape;
  /// Infinity where no route leads.
  const double* costs;
  /// Of a flow or a range: the step towards each cell's end.
  const int8_t* directions;
  /// If it was asked for: the index of each cell's end, or -1.
  const int32_t* nearest;
} gr_field;

/// The least cost from any start to every cell.
GR_API gr_error gr_grid_field(const gr_grid* grid, const gr_cell* starts, size_t count,
                              const gr_rule* rule, const gr_field_options* options,
                              const gr_call* call, gr_field** result);
/// The best route from every cell to any goal.
GR_API gr_error gr_grid_flow(const gr_grid* grid, const gr_cell* goals, size_t count,
                             const gr_rule* rule, const gr_field_options* options,
                             const gr_call* call, gr_field** result);
/// The best route from any start to every cell: under a `max_cost`, a movement range.
GR_API gr_error gr_grid_reachable(const gr_grid* grid, const gr_cell* starts, size_t count,
                                  const gr_rule* rule, const gr_field_options* options,
                                  const gr_call* call, gr_field** result);
/// For each cell, the cost of the best route from a start to a goal that passes through it.
GR_API gr_error gr_grid_corridor(const gr_grid* grid, const gr_cell* starts, size_t start_count,
                                 const gr_cell* goals, size_t goal_count, const gr_rule* rule,
                                 const gr_call* call, gr_field** result);

/// Both are for a flow or a range. The next cell of one with no direction is itself.
GR_API gr_error gr_field_next(const gr_field* field, gr_cell cell, gr_cell* result);
GR_API gr_error gr_field_route(const gr_field* field, gr_cell cell, gr_route** result);

// ---- A map that changes

typedef struct gr_follower gr_follower;

typedef struct gr_cell_cost {
  gr_cell cell;
  double cost;
} gr_cell_cost;

/// A cell that is both blocked and freed ends up open.
typedef struct gr_edits {
  size_t size;
  const gr_cell* blocked;
  size_t blocked_count;
  const gr_cell* freed;
  size_t freed_count;
  const gr_cell_cost* costs;
  size_t cost_count;
} gr_edits;

/// A live copy, which the `gr_live_` functions edit in place. It answers all that any grid does.
GR_API gr_error gr_grid_live(const gr_grid* grid, gr_grid** result);
/// The grid as it is now, which later edits leave alone.
GR_API gr_error gr_live_snapshot(const gr_grid* live, gr_grid** result);

/// An edit that is refused has changed nothing.
GR_API gr_error gr_live_set(gr_grid* live, const gr_edits* edits);
/// Replaces the walls, the costs or both of the box whose top left cell is `corner`.
GR_API gr_error gr_live_paste(gr_grid* live, gr_cell corner, const gr_layers* layers);
/// No id is used twice. The zones and the links that the grid began with count from 0.
GR_API gr_error gr_live_add_zone(gr_grid* live, const gr_zone* zone, int64_t* id);
GR_API gr_error gr_live_remove_zone(gr_grid* live, int64_t id);
GR_API gr_error gr_live_add_link(gr_grid* live, const gr_link* link, int64_t* id);
GR_API gr_error gr_live_remove_link(gr_grid* live, int64_t id);

/// A follower answers for the same goals again and again, and keeps its work between calls.
GR_API gr_error gr_live_follow(const gr_grid* live, const gr_cell* goals, size_t count,
                               const gr_rule* rule, gr_follower** result);
/// The best route on the map as it is now.
GR_API gr_error gr_follower_path(const gr_follower* follower, gr_cell position, const gr_call* call,
                                 gr_route** result);

// ---- Wires

/// Two ports to join.
typedef struct gr_net {
  gr_cell start, goal;
  gr_headings leave, arrive;
  /// What messages call it, or NULL.
  const char* name;
} gr_net;

/// Each member is the option of that name in docs/wires.md, but `units` stands for --world.
typedef struct gr_wire_rule {
  size_t size;
  double bend_cost, crossing_cost;
  int32_t spacing, margin;
  gr_bool no_crossings;
  gr_units units;
} gr_wire_rule;

typedef struct gr_wire {
  const gr_route* route;
  /// The cost of the net if it were the only one.
  double lower_bound;
  /// Without a route, the reason; otherwise empty.
  const char* message;
  /// If other wires are the reason: their places among the nets, and a cell that it needs.
  const size_t* rivals;
  size_t rival_count;
  const gr_cell* contested;
} gr_wire;

typedef struct gr_wiring {
  /// Found if every net has a wire, and partial if some have.
  gr_status status;
  const gr_wire* const* wires;
  size_t count;
  int64_t crossings;
  /// Both are sums over the wires that have a route.
  double cost, lower_bound;
} gr_wiring;

/// Routes all the nets together, so that no two wires overlap. The wires of `previous`, which may
/// be NULL, stay where they can.
GR_API gr_error gr_grid_wires(const gr_grid* grid, const gr_net* nets, size_t count,
                              const gr_wire_rule* rule, const gr_wiring* previous,
                              const gr_call* call, gr_wiring** result);

// ---- Hops between points

typedef struct gr_points gr_points;

/// A point has x and y; x, y and z; or a latitude and a longitude in degrees.
typedef int32_t gr_space;
enum { GR_SPACE_PLANE, GR_SPACE_VOLUME, GR_SPACE_GLOBE };

/// 0 stands for the great circle, in km, on the globe, and elsewhere for the Euclidean metric.
typedef int32_t gr_metric;
enum { GR_METRIC_EUCLIDEAN = 1, GR_METRIC_CHEBYSHEV, GR_METRIC_MANHATTAN, GR_METRIC_GREAT_CIRCLE };

typedef int32_t gr_minimize_hops;
enum { GR_MINIMIZE_HOPS, GR_MINIMIZE_HOPS_THEN_DISTANCE };

typedef int32_t gr_place_kind;
enum { GR_PLACE_INDEX = 1, GR_PLACE_ID, GR_PLACE_POSITION, GR_PLACE_BOUND };

/// An end of a trip. Only the members of its kind count.
typedef struct gr_place {
  gr_place_kind kind;
  size_t index;
  const char* id;
  double position[3];
  /// A bound is a goal that is met wherever coordinate 0, 1 or 2 lies within it.
  int32_t axis;
  gr_optional low, high;
} gr_place;

typedef struct gr_hop_rule {
  size_t size;
  /// The longest hop, inclusive. Left out, the least that works.
  gr_optional reach;
  gr_metric metric;
  gr_minimize_hops minimize;
} gr_hop_rule;

typedef struct gr_stop {
  /// Of the point; -1 for a free position.
  int64_t index;
  double position[3];
  /// The length of the hop that ends here.
  double leg;
} gr_stop;

typedef struct gr_trip {
  gr_status status;
  int64_t hops;
  double distance;
  /// The reach that was asked for, or found.
  double reach;
  /// The start, each point on the way, and the goal; none without a trip.
  const gr_stop* stops;
  size_t stop_count;
  size_t start_index, goal_index;
} gr_trip;

/// The hop that sets the least reach: every trip has one at least as long.
typedef struct gr_gap {
  double reach;
  gr_stop from, to;
} gr_gap;

/// Takes the coordinates of `count` points, point by point. `ids` is NULL, or has one for each.
GR_API gr_error gr_points_new(const double* coordinates, size_t count, gr_space space,
                              const char* const* ids, gr_points** result);
/// The fewest hops from any start to any goal.
GR_API gr_error gr_points_hops(const gr_points* points, const gr_place* starts, size_t start_count,
                               const gr_place* goals, size_t goal_count, const gr_hop_rule* rule,
                               const gr_call* call, gr_trip** result);
/// The least reach that joins a start to a goal. The result is NULL if no point meets a bound.
GR_API gr_error gr_points_min_reach(const gr_points* points, const gr_place* starts,
                                    size_t start_count, const gr_place* goals, size_t goal_count,
                                    gr_metric metric, const gr_call* call, gr_gap** result);

#ifdef __cplusplus
}
#endif
// NOLINTEND(modernize-*, performance-enum-size, readability-identifier-naming)

#endif
