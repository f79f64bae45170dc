#pragma once

#include <algorithm>
#include <string_view>

#include "base/byte_match.hpp"
#include "base/layers.hpp"

namespace gridroute::formats {

/// Turns rows of characters into rows of bits, 64 at a time.
struct RowPacker {
  /// The commonest characters of each kind.
  char free;
  char wall;
  char second_wall = wall;

  /// Sets the bits of `row`'s free cells. For each other character it asks `is_free(col)`.
  template <class IsFree>
  void pack(std::string_view row, Word* words, IsFree is_free) const {
    const int size = static_cast<int>(row.size());
    for (int col = 0; col < size; col += word_bits) {
      const int count = std::min(word_bits, size - col);
      Word cells = match_bytes(&row[col], count, free);
      Word others = ~(cells | match_bytes(&row[col], count, wall)) & bits_through(count - 1);
      if (others != 0) others &= ~match_bytes(&row[col], count, second_wall);
      for_each_bit(others, [&](int bit) { cells |= Word{is_free(col + bit)} << bit; });
      words[col / word_bits] = cells;
    }
  }
};

}  // namespace gridroute::formats
