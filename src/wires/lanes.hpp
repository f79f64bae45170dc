// Each cell has two lanes, one along its row and one along its column. A wire takes one where it
// goes straight, and both where it bends.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "grid/path.hpp"

namespace gridroute::wires {

enum class Along : std::uint8_t { row, column };
inline constexpr std::array both_ways{Along::row, Along::column};

constexpr Along other(Along way) { return way == Along::row ? Along::column : Along::row; }
constexpr Along way_of(Offset step) { return step.rows == 0 ? Along::row : Along::column; }
/// A step to the right, or down.
constexpr Offset step_along(Along way) { return way == Along::row ? Offset{0, 1} : Offset{1, 0}; }

struct Lane {
  Cell cell;
  Along way;

  Lane crossing() const { return {cell, other(way)}; }
  /// Its place in an array with two entries a cell.
  std::size_t index_in(Shape shape) const {
    return 2 * static_cast<std::size_t>(shape.index_of(cell)) + static_cast<std::size_t>(way);
  }
};

/// The lane itself, and those that run beside it within so many cells.
template <class Visit>
void for_each_beside(Lane lane, int cells, Shape shape, Visit visit) {
  if (cells == 0) return visit(lane);
  const Offset aside = step_along(other(lane.way));
  for (int away = -cells; away <= cells; ++away) {
    const Cell cell = lane.cell + aside * away;
    if (shape.contains(cell)) visit(Lane{cell, lane.way});
  }
}

/// From one cell to another in the same row or column, both included.
template <class Visit>
void for_each_lane(Cell from, Cell to, Visit visit) {
  const Offset step = step_towards(from, to);
  for (; from != to; from = from + step) visit(Lane{from, way_of(step)});
  visit(Lane{to, way_of(step)});
}

/// In order. A path of one cell has none.
template <class Visit>
void for_each_lane(const Path& path, Visit visit) {
  for (std::size_t i = 1; i < path.size(); ++i) for_each_lane(path[i - 1], path[i], visit);
}

/// In order, and a bend only once.
template <class Visit>
void for_each_cell(const Path& path, Visit visit) {
  if (!path.empty()) visit(path.front());
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Offset step = step_towards(path[i - 1], path[i]);
    for (Cell cell = path[i - 1]; cell != path[i];) visit(cell = cell + step);
  }
}

inline int bends_of(const Path& path) { return std::max(static_cast<int>(path.size()) - 2, 0); }

inline std::int64_t steps_of(const Path& path) {
  std::int64_t steps = 0;
  for (std::size_t i = 1; i < path.size(); ++i) steps += manhattan(path[i - 1], path[i]);
  return steps;
}

}  // namespace gridroute::wires
