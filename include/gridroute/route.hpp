#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

#include "gridroute/bound_members.hpp"
#include "gridroute/cell.hpp"
#include "gridroute/rule.hpp"
#include "gridroute/zone.hpp"

namespace gridroute {

/// How a question ended.
enum class Status : std::uint8_t {
  found,
  /// `Rule::nearest` ended the route short of the goal.
  partial,
  no_route,
  start_blocked,
  goal_blocked,
  /// The last two come only from `CallOptions`, and leave open whether there is a route.
  timed_out,
  stopped,
};

/// The status as the command prints it, such as "no_route".
std::string_view name_of(Status status);

/// Whether it is `timed_out` or `stopped`.
constexpr bool is_cut_short(Status status) {
  return status == Status::timed_out || status == Status::stopped;
}

/// The most steps that `Route::cells` expands.
inline constexpr std::int64_t max_listed_steps = 100'000'000;

/// The most poses that a route gives.
inline constexpr std::int64_t max_poses = 10'000'000;

/// A place on a route, and the direction in which it goes on: in radians from the x axis towards
/// the y axis, from −π to π.
struct Pose {
  double x = 0;
  double y = 0;
  double yaw = 0;

  friend constexpr bool operator==(Pose, Pose) = default;
};

/// The answer to a question about a grid. Without a route, `cost` and `length` are infinite and
/// `waypoints` is empty.
struct Route {
  Status status = Status::no_route;
  /// The steps' costs, plus the rule's price for each bend.
  double cost = std::numeric_limits<double>::infinity();
  /// The geometric length.
  double length = std::numeric_limits<double>::infinity();
  /// Each straight leg of a `line` counts as one.
  std::int64_t steps = 0;
  std::int64_t bends = 0;
  /// The start, each bend, each stop, both ends of each jump, and the goal; a single cell if the
  /// route has no step. Only on a grid of more than 2³² cells, a diagonal leg of a four-move route
  /// stands for a staircase that begins with a change of row. Where there is a `line`, these are
  /// only free cells beside it: one at each of its points, and one where it runs along a wall on
  /// its other side.
  std::vector<Cell> waypoints{};
  /// Which of the given starts and goals the route joins.
  std::size_t start_index = 0;
  std::size_t goal_index = 0;
  /// The moves that the route was found for.
  Moves moves = Moves::four;
  Hex hex = Hex::odd_r;
  /// Each i for which waypoints i and i + 1 are joined by a link, or by one step over a wrapped
  /// edge.
  std::vector<std::size_t> jumps{};
  /// How far a partial route ends from its goal.
  double shortfall = 0;
  /// Under `Rule::escape`: the length up to the end of the first stretch that needs it, plus that
  /// from the beginning of the last.
  double escaped = 0;
  /// Only if the rule `gives_line`: the route's own waypoints. Centres are at whole numbers, and
  /// corners at halves.
  std::vector<Vertex> line{};

  /// Whether there is a route.
  explicit operator bool() const { return !waypoints.empty(); }

  /// Every cell from the start to the goal. Those of a `line` are the ones that it crosses, and
  /// along an edge the ones on its free side. Throws `InputError` past `max_listed_steps`.
  std::vector<Cell> cells() const;
  /// The `line`, or else the `waypoints`.
  std::vector<Vertex> vertices() const;
  /// A pose at the start, one after each further `spacing` along the route, and one at the goal. A
  /// jump ends one such row of poses and begins another. x is the column and y the row, or on
  /// hexagons the place in their plane. `Grid::poses` gives them in world units.
  std::vector<Pose> poses(double spacing) const;

  friend bool operator==(const Route&, const Route&) = default;
};

}  // namespace gridroute

GRIDROUTE_BOUND_MEMBERS(Route, &Route::status, &Route::cost, &Route::length, &Route::steps,
                        &Route::bends, &Route::waypoints, &Route::start_index, &Route::goal_index,
                        &Route::moves);
