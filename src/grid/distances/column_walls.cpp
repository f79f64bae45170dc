#include "grid/distances/column_walls.hpp"

#include <algorithm>

namespace gridroute::grid {
namespace {

constexpr int far_above = -max_side - 1;
constexpr int far_below = 2 * max_side + 1;

}  // namespace

ColumnWalls::ColumnWalls(const BitGrid& free, int reach)
    : free_(free),
      reach_(std::min(reach, free.shape().rows)),
      above_(free.shape().cols, far_above),
      below_(free.shape().cols, far_below),
      sighted_(free.row_words()) {}

/// A column that was in sight of nothing need only look at the row that has come
/// within reach, and one that has arrived at its blocked cell looks for the next.
void ColumnWalls::look_down() {
  const auto [rows, cols] = free_.shape();
  ++row_;
  const int last = std::min(row_ + reach_, rows - 1);
  for (int word = 0; word < free_.row_words(); ++word) {
    const Word on_grid = bits_through(std::min(cols - word * word_bits, word_bits) - 1);
    const Word here = ~free_.row(row_)[word] & on_grid;
    for_each_bit(here, [&](int bit) {
      above_[word * word_bits + bit] = row_;
      below_[word * word_bits + bit] = far_below;
    });
    sighted_[word] &= ~here;
    const auto look_at = [&](int row) {
      const Word found = ~free_.row(row)[word] & on_grid & ~sighted_[word];
      for_each_bit(found, [&](int bit) { below_[word * word_bits + bit] = row; });
      sighted_[word] |= found;
    };
    const Word looking = row_ == 0 ? on_grid : here;
    for (int row = row_ + 1; row < last && (looking & ~sighted_[word]) != 0; ++row) look_at(row);
    if (last > row_) look_at(last);
  }
}

}  // namespace gridroute::grid
