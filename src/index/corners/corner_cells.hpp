// The free cells at the outer corners of walls, where shortest routes bend.
#pragma once

#include "grid/bit_grid.hpp"

namespace gridroute::index {

/// A corner is a free cell with a blocked diagonal neighbour and both cells between them free.
BitGrid corner_cells(const BitGrid& free);

/// One that is both rising and falling counts twice.
std::int64_t count_corners(const BitGrid& free);

/// The corners in one word of a row.
struct CornerWords {
  CornerWords(const BitGrid& free, int row, int word) {
    const Word* const here = free.row(row) + word;
    const Word* const above = here - free.stride();
    const Word* const below = here + free.stride();
    const auto corners = [&](const Word* beside, auto neighbours) {
      return *here & *beside & neighbours(here) & ~neighbours(beside);
    };
    rising = corners(above, western_neighbours) | corners(below, eastern_neighbours);
    falling = corners(above, eastern_neighbours) | corners(below, western_neighbours);
  }

  Word all() const { return rising | falling; }

  /// Those that a route heading north-east or south-west may hug: the wall is north-west or
  /// south-east.
  Word rising;
  /// Those for a route heading south-east or north-west.
  Word falling;
};

}  // namespace gridroute::index
