// The free cells at the outer corners of walls, where shortest routes bend.
#pragma once

#include "grid/bit_grid.hpp"

namespace gridroute::index {

/// A corner is a free cell with a blocked diagonal neighbour and both cells between them free.
struct CornerCells {
  explicit CornerCells(const BitGrid& free);

  /// Those that a route heading north-east or south-west may hug: the wall is north-west or
  /// south-east.
  BitGrid rising;
  /// Those for a route heading south-east or north-west.
  BitGrid falling;
};

}  // namespace gridroute::index
