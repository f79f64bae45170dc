#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>

#include "gridroute/cell.hpp"

namespace gridroute {

/// What a field should hold.
struct FieldOptions {
  /// Cells that cost more than this count as unreached, and the search stops there.
  double max_cost = std::numeric_limits<double>::infinity();
  /// Also fill `Field::nearest`.
  bool return_nearest = false;
};

/// The least cost from any start to every cell. Copies share the arrays.
struct Field {
  Shape shape{};
  /// Row by row; infinity where no route leads.
  std::span<double> costs{};
  /// Row by row, the index of the cheapest start; −1 where no route leads. Empty unless asked for.
  std::span<std::int32_t> nearest{};
  /// Keeps the arrays alive.
  std::shared_ptr<void> memory{};

  /// The cost of a cell on the grid.
  double operator[](Cell cell) const { return costs[shape.index_of(cell)]; }
};

}  // namespace gridroute
