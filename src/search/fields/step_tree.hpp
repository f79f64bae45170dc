// What the searches of a field take and give.
#pragma once

#include <cmath>
#include <cstdint>
#include <map>

#include "base/buffer.hpp"
#include "grid/ends.hpp"
#include "grid/rates.hpp"
#include "gridroute/field.hpp"
#include "gridroute/route_tree.hpp"

namespace gridroute::search {

struct FieldJob {
  /// The *roots*, as starts, with their costs. Blocked ones are passed over, and a cell may come
  /// twice.
  Ends roots;
  Travel travel = Travel::forwards;
  /// In the rule's units.
  double max_cost = HUGE_VAL;
  bool wants_directions = false;
};

/// A field, and for each of its cells the step towards its root.
struct StepTree {
  /// Directions are those of a `Lattice`, or one of these.
  static constexpr auto no_step = static_cast<std::uint8_t>(RouteTree::no_step);
  static constexpr auto by_link = static_cast<std::uint8_t>(RouteTree::by_link);

  /// For a cell of the grid that the field covers.
  std::int64_t index_of(Cell cell) const {
    return field.shape.index_of(Cell{} + (cell - field.corner));
  }

  Field field;
  /// Empty unless they are wanted.
  Buffer<std::uint8_t> directions{};
  /// Where the cells lead that go `by_link`.
  std::map<Cell, Cell> links{};
};

}  // namespace gridroute::search
