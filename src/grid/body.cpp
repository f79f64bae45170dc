#include "grid/body.hpp"

#include <algorithm>

#include "base/effort.hpp"
#include "grid/repeated.hpp"

namespace gridroute::grid {
namespace {

/// Keeps the cells that have a set one so many rows below them, and so many columns to their right.
void keep_if_set_at(BitGrid& cells, Offset away) {
  const int words = cells.row_words();
  const int skipped = away.cols / word_bits;
  const int shift = away.cols % word_bits;
  Effort effort;
  for (int row = 0; row < cells.shape().rows; ++row, effort.spend(words)) {
    Word* const kept = cells.row(row);
    const Word* const other = cells.row(std::min(row + away.rows, cells.shape().rows)) + skipped;
    // A clear word follows each row.
    for (int word = 0; word < words - skipped; ++word)
      kept[word] &= other[word] >> shift | other[word + 1] << 1 << (word_bits - 1 - shift);
    std::fill(kept + words - skipped, kept + words, 0);
  }
}

BitGrid room_in_a_plane(Shape body, const BitGrid& free) {
  BitGrid room = free.clone();
  for (int rows = 1; rows < body.rows; rows *= 2)
    keep_if_set_at(room, {std::min(rows, body.rows - rows), 0});
  for (int cols = 1; cols < body.cols; cols *= 2)
    keep_if_set_at(room, {0, std::min(cols, body.cols - cols)});
  return room;
}

}  // namespace

BitGrid room_for(Shape body, const BitGrid& free, Shape period) {
  if (body.rows > free.shape().rows || body.cols > free.shape().cols) return BitGrid(free.shape());
  return across_edges(free, period, body,
                      [body](const BitGrid& cells) { return room_in_a_plane(body, cells); });
}

}  // namespace gridroute::grid
