#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <variant>
#include <vector>

#include "gridroute/cell.hpp"
#include "gridroute/explanation.hpp"
#include "gridroute/route.hpp"
#include "gridroute/rule.hpp"
#include "gridroute/zone.hpp"

namespace gridroute {

class GridData;

/// One cost a cell, row by row, or none.
using CostSpan = std::variant<std::monostate, std::span<const float>, std::span<const double>>;

/// The arrays that a grid is made from. The grid copies them.
struct Layers {
  Shape shape{};
  /// One byte a cell, row by row; non-zero is a wall. Empty for no walls.
  std::span<const std::uint8_t> blocked{};
  /// Zero is allowed, NaN and infinity are walls, and a negative cost is an error. Costs keep their
  /// precision; sums are in double precision.
  CostSpan costs{};
};

/// Walls, costs and keep-out zones. A grid is immutable, cheap to copy, and may be used from many
/// threads at once. Every call throws `InputError` on bad arguments.
class Grid {
 public:
  /// An open grid. Each side is from 1 to `max_side`.
  explicit Grid(Shape shape);
  /// A grid with walls, costs or both.
  explicit Grid(const Layers& layers);

  Shape shape() const;
  /// The zones, in the order given.
  const std::vector<Zone>& zones() const;
  /// Whether a route may not enter `cell`, for whatever reason.
  bool blocked(Cell cell) const;

  /// This grid with more zones, numbered after those that it has.
  [[nodiscard]] Grid with_zones(std::vector<Zone> zones) const;

  /// The best route under `rule`. Borrows a `Router` that the grid keeps for the next call.
  Route path(Cell start, Cell goal, const Rule& rule = {}) const;
  /// The best route from any start to any goal. Blocked ends are passed over while a free one is
  /// left.
  Route path(std::span<const Cell> starts, std::span<const Cell> goals,
             const Rule& rule = {}) const;

  /// Why `path` finds no route for the same arguments. Only this call pays for the reason.
  Explanation explain(Cell start, Cell goal, const Rule& rule = {}) const;
  Explanation explain(std::span<const Cell> starts, std::span<const Cell> goals,
                      const Rule& rule = {}) const;

  /// For gridroute's own layers; `GridData` is not part of the interface.
  explicit Grid(std::shared_ptr<const GridData> data) : data_(std::move(data)) {}
  const GridData& data() const { return *data_; }

 private:
  std::shared_ptr<const GridData> data_;
};

}  // namespace gridroute
