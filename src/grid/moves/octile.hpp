#pragma once

#include <cmath>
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

/// What a diagonal step counts for in a rule's cost.
constexpr double diagonal_of(const Rule& rule) {
  return rule.moves == Moves::four ? 2 : rule.diagonal.value_or(diagonal_length);
}

/// In cells.
constexpr Octile octile_in_cells(const Rule& rule) { return {1, diagonal_of(rule)}; }

/// Whether a diagonal is neither √2 nor *round*: whole thousandths of a cell, and less than two
/// cells.
inline bool is_fine_diagonal(double diagonal) {
  return diagonal != diagonal_length &&
         (diagonal >= 2 || std::round(diagonal * 1000) / 1000 != diagonal);
}

/// In units so small that a diagonal is a whole number of them: √2 to within 2e-13, a round one
/// exactly, and a fine one to within 3e-10. Every sum is then exact in a double, so routes with as
/// many steps of each kind compare equal. The first two take 21 bits.
inline Octile whole_octile(const Rule& rule) {
  const double diagonal = diagonal_of(rule);
  constexpr double usual = 1'136'689;
  if (rule.moves == Moves::four) return {usual, 2 * usual};
  if (diagonal == diagonal_length) return {usual, 1'607'521};
  if (!is_fine_diagonal(diagonal)) return {1'000'000, std::round(diagonal * 1e6)};
  // `MoveTable::onward` needs a diagonal to be shorter than two straight steps.
  constexpr double fine = 0x1p32;
  return {fine, std::min(std::round(diagonal * fine), 2 * fine - 1)};
}

/// In cells, the cost of the way through some waypoints on a grid without costs.
inline double length_of(std::span<const Cell> path, const Rule& rule) {
  double length = 0;
  for (std::size_t i = 1; i < path.size(); ++i)
    length += octile_in_cells(rule)(path[i] - path[i - 1]);
  return length;
}

/// A start by its place in the list, and the least that a route from it could cost.
struct NearestStart {
  std::size_t place = 0;
  double cost = std::numeric_limits<double>::infinity();
};

/// The start from which the first goal is the cheapest across open ground without costs.
inline NearestStart nearest_start(Ends ends, const Rule& rule) {
  NearestStart nearest;
  for (std::size_t i = 0; i < ends.starts.size(); ++i) {
    const double cost = ends.start_cost(i) + octile_in_cells(rule)(ends.goals[0] - ends.starts[i]);
    if (cost < nearest.cost) nearest = {i, cost};
  }
  return nearest;
}

}  // namespace gridroute::grid
