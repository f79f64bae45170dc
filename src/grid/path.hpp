// What every search on a grid takes and gives.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "grid/ends.hpp"
#include "grid/steps.hpp"

namespace gridroute::grid {

/// Costs that differ by no more than this share are equal.
inline constexpr double cost_tolerance = 1e-9;

/// Where a search may stop if it must settle each cell within `max_cost`: well past rounding.
constexpr double search_limit(double max_cost) { return max_cost * (1 + 1e-6) + 1e-300; }

/// Whether a cost is within a greatest one, whatever its rounding.
constexpr bool is_affordable(double cost, double max_cost) {
  return cost <= max_cost * (1 + cost_tolerance);
}

/// The start, each bend and the goal; empty if there is no route.
using Path = std::vector<Cell>;

/// Adds a straight leg that ends at `cell`, joining it to the last one if that is no bend.
inline void extend(Path& path, Cell cell) {
  const std::size_t size = path.size();
  if (size >= 1 && path.back() == cell) return;
  if (size >= 2 && step_towards(path[size - 2], path.back()) == step_towards(path.back(), cell)) {
    path.back() = cell;
  } else {
    path.push_back(cell);
  }
}

inline Path reversed(Path path) {
  std::ranges::reverse(path);
  return path;
}

inline std::optional<Path> reversed(std::optional<Path> path) {
  if (path) std::ranges::reverse(*path);
  return path;
}

/// With four moves, a diagonal leg stands for a staircase that begins with a change of row. This
/// adds one to `cell`, on a diagonal, that begins with a change of column instead.
inline void extend_columns_first(Path& path, Cell cell) {
  const Offset step = step_towards(path.back(), cell);
  extend(path, path.back() + Offset{0, step.cols});
  extend(path, cell - Offset{step.rows, 0});
  extend(path, cell);
}

}  // namespace gridroute::grid
