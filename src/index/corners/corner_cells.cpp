#include "index/corners/corner_cells.hpp"

#include "base/effort.hpp"

namespace gridroute::index {

CornerCells::CornerCells(const BitGrid& free) : rising(free.shape()), falling(free.shape()) {
  Effort effort;
  for (int row = 0; row < free.shape().rows; ++row) {
    effort.spend(4 * Work{free.row_words()});
    for (int word = 0; word < free.row_words(); ++word) {
      const Word* const here = free.row(row) + word;
      const Word* const above = here - free.stride();
      const Word* const below = here + free.stride();
      const auto corners = [&](const Word* beside, auto neighbours) {
        return *here & *beside & neighbours(here) & ~neighbours(beside);
      };
      rising.row(row)[word] =
          corners(above, western_neighbours) | corners(below, eastern_neighbours);
      falling.row(row)[word] =
          corners(above, eastern_neighbours) | corners(below, western_neighbours);
    }
  }
}

}  // namespace gridroute::index
