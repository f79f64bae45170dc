#include "grid/lines/poses.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>

#include "grid/moves/hexagons.hpp"
#include "grid/path.hpp"

namespace gridroute::grid {
namespace {

/// Sets down poses along one leg after another.
class PoseWalk {
 public:
  PoseWalk(double spacing, const GridModel* grid) : spacing_(spacing) {
    if (grid == nullptr) return;
    placement_ = grid->placement();
    if (grid->frame->is_in_degrees()) globe_ = grid->spacing.get();
    side_ = grid->frame->cell_side();
  }

  /// On a globe a leg is straight only within a cell.
  void add_leg(Vertex from, Vertex to) {
    const double cells = std::max(std::abs(to.row - from.row), std::abs(to.col - from.col));
    const int pieces = globe_ != nullptr ? static_cast<int>(std::ceil(cells)) : 1;
    for (int piece = 0; piece < pieces; ++piece)
      add_piece(between(from, to, 1.0 * piece / pieces), between(from, to, (piece + 1.0) / pieces));
  }

  void end_at(Vertex place) {
    add(place);
    walked_ = yaw_ = 0;
    count_ = 0;
  }

  std::vector<Pose> finish() && { return std::move(poses_); }

 private:
  static Vertex between(Vertex from, Vertex to, double share) {
    return {std::lerp(from.row, to.row, share), std::lerp(from.col, to.col, share)};
  }

  Position position_of(Vertex place) const {
    return placement_ ? placement_->position_of(place) : Position{place.col, place.row};
  }

  /// In the units of lengths.
  Position move_between(Vertex from, Vertex to) const {
    if (globe_ == nullptr)
      return {position_of(to).x - position_of(from).x, position_of(to).y - position_of(from).y};
    const double row = std::midpoint(from.row, to.row);
    return {side_ * (to.col - from.col) * globe_->distance(row, row, 1),
            side_ * (from.row - to.row) * globe_->distance(row - 0.5, row + 0.5, 0)};
  }

  /// A pose that falls on the end, but for rounding, is left to what comes next.
  void add_piece(Vertex from, Vertex to) {
    const auto [x, y] = move_between(from, to);
    const double length = std::hypot(x, y);
    const double end = (walked_ + length) * (1 - cost_tolerance);
    if (static_cast<double>(poses_.size()) + length / spacing_ > max_poses) {
      reject(about(OptionName::spacing), "with a spacing of ", fact("value", spacing_),
             ", the number of poses is ", past_limit(max_poses));
    }
    yaw_ = std::atan2(y, x);
    for (; count_ * spacing_ < end; ++count_)
      add(between(from, to, std::max(count_ * spacing_ - walked_, 0.0) / length));
    walked_ += length;
  }

  void add(Vertex place) {
    const auto [x, y] = position_of(place);
    poses_.push_back({x, y, yaw_});
  }

  double spacing_;
  std::optional<Placement> placement_;
  const Spacing* globe_ = nullptr;
  double side_ = 1;

  std::vector<Pose> poses_;
  /// Since the start or the last jump.
  double walked_ = 0;
  int count_ = 0;
  double yaw_ = 0;
};

Vertex in_plane_of(Hexagons hexagons, Cell cell) {
  const auto [row, col] = hexagons.doubled(cell);
  return hexagons.in_rows() ? Vertex{row * Hexagons::line_pitch, col / 2.0}
                            : Vertex{row / 2.0, col * Hexagons::line_pitch};
}

/// The waypoints, with each stair of a staircase.
std::vector<Vertex> places_along(const Route& route) {
  if (!route.line.empty()) return route.line;
  const auto is_staircase = [](Cell from, Cell to) { return is_diagonal(to - from); };
  const bool has_stairs =
      route.moves == Moves::four && route.jumps.empty() &&
      std::ranges::adjacent_find(route.waypoints, is_staircase) != route.waypoints.end();
  std::vector<Vertex> places;
  for (const Cell cell : has_stairs ? route.cells() : route.waypoints) {
    places.push_back(route.moves == Moves::hex ? in_plane_of(Hexagons(route.hex), cell)
                                               : Vertex{1.0 * cell.row, 1.0 * cell.col});
  }
  return places;
}

}  // namespace

std::vector<Pose> poses_along(const Route& route, double spacing, const GridModel* grid) {
  if (!(spacing > 0) || std::isinf(spacing)) {
    reject(about(OptionName::spacing), "the spacing of poses must be a number above 0, not ",
           fact("value", spacing));
  }
  PoseWalk walk(spacing, grid);
  const std::vector<Vertex> places = places_along(route);
  for (std::size_t i = 0; i < places.size(); ++i) {
    if (i + 1 == places.size() || std::ranges::binary_search(route.jumps, i)) {
      walk.end_at(places[i]);
    } else if (places[i] != places[i + 1]) {
      walk.add_leg(places[i], places[i + 1]);
    }
  }
  return std::move(walk).finish();
}

}  // namespace gridroute::grid
