#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "gridroute/cell.hpp"
#include "gridroute/field.hpp"
#include "gridroute/route.hpp"

namespace gridroute {

/// The best route between each cell and some ends: from the cell to a goal for `Grid::flow`, and
/// from a start to the cell for `Grid::reachable`. Copies share the arrays, and keep the grid
/// alive.
class RouteTree {
 public:
  /// A direction from 0 to 7 is the number of a `Heading`, clockwise from north. 8 + h is the
  /// knight's step between heading h and the next. The others are these.
  static constexpr std::int8_t no_step = -1;
  static constexpr std::int8_t by_link = 16;

  /// The part of the grid that the arrays cover: all of it, or with a greatest cost the box round
  /// what was reached.
  CellBox window() const;
  /// Row by row; infinity where no route leads.
  std::span<const double> costs() const;
  /// Row by row, the step towards the cell's end. For `reachable` that is the way back to the
  /// start. It is `no_step` at an end, and where no route leads.
  std::span<const std::int8_t> directions() const;
  /// The same costs, which can be looked up by cell; and the nearest ends, if they were asked for.
  const Field& field() const;

  /// Where a cell's direction leads, if it has one. This and the next throw `InputError` for a cell
  /// outside the grid.
  std::optional<Cell> next(Cell cell) const;
  /// The cell's route. Its cost leaves out the initial cost of its end.
  Route route(Cell cell) const;

  /// For gridroute's own layers, and not part of the interface.
  struct Data;
  explicit RouteTree(std::shared_ptr<const Data> data) : data_(std::move(data)) {}
  const Data& data() const { return *data_; }

 private:
  std::shared_ptr<const Data> data_;
};

}  // namespace gridroute
