#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "grid/bit_grid.hpp"
#include "grid/body.hpp"
#include "grid/costs.hpp"
#include "grid/links.hpp"
#include "grid/moves/lattice.hpp"
#include "grid/placement.hpp"
#include "grid/slopes/heights.hpp"
#include "gridroute/soft_costs.hpp"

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
  /// Each of the next three is null if there are none.
  std::shared_ptr<const Heights> heights{};
  std::shared_ptr<const Links> links{};
  /// For each cell, the `HeadingSet` in which it may be left.
  std::shared_ptr<const Buffer<std::uint8_t>> exits{};
  Wrap wrap = Wrap::none;
  Shape body = one_cell;
  /// In cells. If it has a radius, `costs` hold it already, and these are the costs without it.
  Inflation inflation{};
  std::shared_ptr<const Costs> uninflated_costs{};

  /// Throws `InputError` unless the parts fit one another.
  void check() const;

  /// Throws `InputError` if there is no frame.
  Placement placement() const;
  /// The side of a cell in these units.
  double cell_side(Units units) const {
    return units == Units::cells ? 1 : placement().resolution();
  }

  Shape period() const { return period_of(shape, wrap); }
  Lattice lattice(const Rule& rule) const {
    return {rule.moves, rule.hex.value_or(Hex::odd_r), shape, wrap};
  }

  /// The bitmaps in which a clear cell is a wall. Any of them may be null.
  std::array<const BitGrid*, 3> wall_layers() const {
    return {floor.get(), costs ? &costs->passable() : nullptr,
            heights ? &heights->passable() : nullptr};
  }
  /// Whether `cell` is a wall, or has no finite cost or height.
  bool is_wall(Cell cell) const {
    return std::ranges::any_of(wall_layers(), [cell](const BitGrid* layer) {
      return layer != nullptr && !(*layer)[cell];
    });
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
