#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "grid/bit_grid.hpp"
#include "grid/costs.hpp"
#include "grid/placement.hpp"

namespace gridroute::grid {

/// What a grid is made of, as plain data. Grids that derive from one another share the large parts.
struct GridModel {
  Shape shape{};
  /// The cells that are no wall; null if that is all of them.
  std::shared_ptr<const BitGrid> floor{};
  /// The cells that the map's file calls unknown, walls or not; null if there are none.
  std::shared_ptr<const BitGrid> unknown{};
  /// Null if each cell costs 1.
  std::shared_ptr<const Costs> costs{};
  std::vector<Zone> zones{};
  /// In cells.
  double clearance = 0;
  std::optional<Frame> frame{};

  /// Throws `InputError` unless the parts fit one another.
  void check() const;

  /// Throws `InputError` if there is no frame.
  Placement placement() const;
  /// The side of a cell in these units.
  double cell_side(Units units) const {
    return units == Units::cells ? 1 : placement().resolution();
  }

  /// Whether `cell` is a wall or has no finite cost.
  bool is_wall(Cell cell) const {
    return (floor && !(*floor)[cell]) || (costs && !costs->passable()[cell]);
  }
  bool is_unknown(Cell cell) const { return unknown && (*unknown)[cell]; }
  /// The cells for which `is_wall` is false.
  BitGrid passable_cells() const;
  /// The floor with free cells and walls swapped, but for unknown cells.
  BitGrid inverted_floor() const;
};

/// Rejects a cell outside the grid. `role` is what the message calls it, such as "start".
void check_inside(Shape shape, Cell cell, std::string_view role);

}  // namespace gridroute::grid
