#include "index/corners/corner_cells.hpp"

#include "base/effort.hpp"

namespace gridroute::index {

CornerCells::CornerCells(const BitGrid& free) : rising(free.shape()), falling(free.shape()) {
  Effort effort;
  for (int row = 0; row < free.shape().rows; ++row) {
    effort.spend(4 * Work{free.row_words()});
    for (int word = 0; word < free.row_words(); ++word) {
      const CornerWords corners(free, row, word);
      rising.row(row)[word] = corners.rising;
      falling.row(row)[word] = corners.falling;
    }
  }
}

}  // namespace gridroute::index
