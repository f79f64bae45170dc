#pragma once

#include <limits>

#include "grid/ends.hpp"
#include "grid/steps.hpp"
#include "gridroute/rule.hpp"

namespace gridroute::grid {

/// The octile distance: the shortest way across open ground. With a diagonal twice as long as a
/// straight step, it is the Manhattan distance.
template <class Length>
struct OctileOf {
  Length straight = 1;
  /// What one row and one column take together.
  Length diagonal = 2;

  Length operator()(Offset move) const {
    const int rows = std::abs(move.rows);
    const int cols = std::abs(move.cols);
    return straight * std::abs(rows - cols) + diagonal * std::min(rows, cols);
  }

  OctileOf scaled(Length factor) const { return {straight * factor, diagonal * factor}; }
};

using Octile = OctileOf<double>;

/// In cells.
constexpr Octile octile_in_cells(Moves moves) {
  return {1, moves == Moves::four ? 2 : diagonal_length};
}

/// In units so small that a diagonal is a whole number of them, to within 2e-13. Every sum is then
/// exact in a double, so routes that tie compare equal.
constexpr Octile whole_octile(Moves moves) {
  constexpr double straight = 1'136'689;
  return {straight, moves == Moves::four ? 2 * straight : 1'607'521};
}

/// In cells, of the way through some waypoints.
inline double length_of(std::span<const Cell> path, Moves moves) {
  double length = 0;
  for (std::size_t i = 1; i < path.size(); ++i)
    length += octile_in_cells(moves)(path[i] - path[i - 1]);
  return length;
}

/// A start by its place in the list, and the least that a route from it could cost.
struct NearestStart {
  std::size_t place = 0;
  double cost = std::numeric_limits<double>::infinity();
};

/// The start from which the first goal is the cheapest across open ground without costs.
inline NearestStart nearest_start(Ends ends, Moves moves) {
  NearestStart nearest;
  for (std::size_t i = 0; i < ends.starts.size(); ++i) {
    const double cost = ends.start_cost(i) + octile_in_cells(moves)(ends.goals[0] - ends.starts[i]);
    if (cost < nearest.cost) nearest = {i, cost};
  }
  return nearest;
}

}  // namespace gridroute::grid
