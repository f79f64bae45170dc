#pragma once

#include <memory>
#include <vector>

#include "base/cache.hpp"
#include "grid/bit_grid.hpp"
#include "grid/costs.hpp"
#include "grid/placement.hpp"
#include "gridroute/grid.hpp"

namespace gridroute {

enum class Ground : std::uint8_t { free, unknown, wall, zone, clearance };

/// What a grid is made of. Grids that derive from one another share the large parts.
struct GridParts {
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
  /// What a grid shares with those that derive from it: the idle routers.
  std::shared_ptr<Cache> family = std::make_shared<Cache>();

  /// Throws `InputError` if there is no frame.
  Placement placement() const;
  /// The side of a cell in these units.
  double cell_side(Units units) const {
    return units == Units::cells ? 1 : placement().resolution();
  }
};

/// A grid as the searches see it: its parts, and what follows from them, made on first use.
class GridData : public GridParts {
 public:
  explicit GridData(GridParts parts);

  /// The cells that a route may enter. Throws `InputError` on a vast grid.
  const BitGrid& free() const;
  /// The cells that would be free without the clearance.
  const BitGrid& free_before_clearance() const;
  /// Whether `cell` is a wall or has no finite cost.
  bool is_wall(Cell cell) const;
  /// The same as `free()[cell]`, on a vast grid too.
  bool is_free(Cell cell) const;
  /// Why `cell` is blocked: the first cause that holds.
  Ground ground_at(Cell cell) const;

  /// The `Index` of this grid, constructed from it on first use.
  template <class Index>
  const Index& derived() const {
    return cache_.get<Index>([this] { return Index(*this); });
  }
  /// The `Index` if it has been made, or null.
  template <class Index>
  const Index* derived_already() const {
    return cache_.find<Index>();
  }

 private:
  Cache cache_;
};

Grid make_grid(GridParts parts);
/// A grid whose free cells are those set in `floor`.
Grid make_grid(BitGrid floor);

/// Rejects a cell outside the grid. `role` is what the message calls it, such as "start".
void check_inside(Shape shape, Cell cell, std::string_view role);

}  // namespace gridroute
