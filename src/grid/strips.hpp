#pragma once

#include <algorithm>

#include "grid/bit_grid.hpp"

namespace gridroute::grid {

/// Some cells side by side.
struct Strip {
  int row;
  Span cols;
};

/// Calls `visit` with each maximal strip of set cells within `strip`.
template <class Visit>
void for_each_set_strip(const BitGrid& cells, Strip strip, Visit visit) {
  const Word* const words = cells.row(strip.row);
  const int end = strip.cols.last + 1;
  const auto next_unlike = [&](int col, Word like) {
    for (; col < end; col = (col / word_bits + 1) * word_bits) {
      const Word unlike = (words[col / word_bits] ^ like) & bits_from(col);
      if (unlike != 0) return std::min(col / word_bits * word_bits + lowest_bit(unlike), end);
    }
    return end;
  };
  for (int first = next_unlike(strip.cols.first, 0); first < end;) {
    const int past = next_unlike(first, all_bits);
    visit(Strip{strip.row, {first, past - 1}});
    first = next_unlike(past, 0);
  }
}

}  // namespace gridroute::grid
