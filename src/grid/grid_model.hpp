#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "grid/bit_grid.hpp"
#include "grid/body.hpp"
#include "grid/costs.hpp"
#include "grid/frames/placement.hpp"
#include "grid/frames/spacing.hpp"
#include "grid/links.hpp"
#include "grid/moves/lattice.hpp"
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
  /// Those that the two were given in.
  Units clearance_units = Units::cells;
  Units inflation_units = Units::cells;
  /// It follows from the frame, and an `IndexedGrid` fills it in. Null if the cells are square.
  std::shared_ptr<const Spacing> spacing{};

  /// Throws `InputError` unless the parts fit one another.
  void check() const;

  /// Both throw `InputError` if there is no frame.
  const Frame& known_frame() const;
  Placement placement() const { return {known_frame(), shape}; }
  /// What may be added to an x without moving it: 0, and in degrees a whole turn either way.
  std::span<const double> turns() const;
  /// Puts it elsewhere.
  void set_frame(Frame other);
  /// The length that counts as one cell, in these units.
  double cell_side(Units units) const {
    return units == Units::cells ? 1 : known_frame().cell_side();
  }
  /// Null if the cells count as squares in these units.
  const Spacing* spacing_in(Units units) const {
    return units == Units::world ? spacing.get() : nullptr;
  }
  Radius clearance_radius() const { return {clearance, spacing_in(clearance_units)}; }
  Radius inflation_radius() const { return {inflation.radius, spacing_in(inflation_units)}; }

  Shape period() const { return period_of(shape, wrap); }
  Lattice lattice(const Rule& rule) const {
    return {rule.moves, rule.hex.value_or(Hex::odd_r), shape, wrap, spacing_in(rule.units)};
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
