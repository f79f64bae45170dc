#include "index/corners/corner_cells.hpp"

#include "base/effort.hpp"

namespace gridroute::index {

BitGrid corner_cells(const BitGrid& free) {
  BitGrid corners(free.shape());
  Effort effort;
  for (int row = 0; row < free.shape().rows; ++row) {
    effort.spend(4 * Work{free.row_words()});
    for (int word = 0; word < free.row_words(); ++word)
      corners.row(row)[word] = CornerWords(free, row, word).all();
  }
  return corners;
}

std::int64_t count_corners(const BitGrid& free) {
  std::int64_t count = 0;
  Effort effort;
  for (int row = 0; row < free.shape().rows; ++row) {
    effort.spend(4 * Work{free.row_words()});
    for (int word = 0; word < free.row_words(); ++word) {
      const CornerWords corners(free, row, word);
      count += std::popcount(corners.rising) + std::popcount(corners.falling);
    }
  }
  return count;
}

}  // namespace gridroute::index
