// The ways between cells that are no neighbours on the page.
#pragma once

#include <cstdint>

#include "gridroute/cell.hpp"

namespace gridroute {

/// Which edges of a grid are joined. `cols` joins the last column to the first.
enum class Wrap : std::uint8_t { none, rows, cols, both };

/// A teleporter, a stair or a ladder between two free cells. It has no length, is one step and no
/// bend, and clears the heading.
struct Link {
  Cell from{};
  Cell to{};
  /// All that it costs, whatever the rule's units. Finite and not negative.
  double cost = 0;
  bool both_ways = false;

  friend constexpr bool operator==(const Link&, const Link&) = default;
};

}  // namespace gridroute
