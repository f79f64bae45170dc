#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <vector>

#include "gridroute/bound_members.hpp"
#include "gridroute/cell.hpp"

namespace gridroute {

/// What a field should hold.
struct FieldOptions {
  /// Cells that cost more than this count as unreached, and the search stops there.
  double max_cost = std::numeric_limits<double>::infinity();
  /// Also fill `Field::nearest`.
  bool return_nearest = false;
  /// Let the arrays cover only a box that holds the reached cells. With a `max_cost` that reaches
  /// little of a large grid, that saves most of the time and memory.
  bool cropped = false;
  /// What each end costs to begin with, in the rule's units; or empty. It may be negative.
  std::vector<double> initial{};
};

/// The least cost from any start to every cell. Copies share the arrays.
struct Field {
  /// Of the arrays; unless they are cropped, that of the grid.
  Shape shape{};
  /// Row by row; infinity where no route leads.
  std::span<double> costs{};
  /// Row by row, the index of the cheapest start; −1 where no route leads. Empty unless asked for.
  std::span<std::int32_t> nearest{};
  /// Keeps the arrays alive.
  std::shared_ptr<void> memory{};
  /// The cell of the grid at which the arrays begin.
  Cell corner{};

  /// The cost of a cell on the grid.
  double operator[](Cell cell) const {
    const Cell place{cell.row - corner.row, cell.col - corner.col};
    return shape.contains(place) ? costs[shape.index_of(place)]
                                 : std::numeric_limits<double>::infinity();
  }
};

}  // namespace gridroute

GRIDROUTE_BOUND_MEMBERS(FieldOptions, &FieldOptions::max_cost, &FieldOptions::return_nearest);
GRIDROUTE_BOUND_MEMBERS(Field, &Field::shape, &Field::costs, &Field::nearest, &Field::memory);
