#pragma once

#include <array>

#include "grid/bit_grid.hpp"

namespace gridroute::grid {

/// 64 rows of 64 cells.
using BitSquare = std::array<Word, word_bits>;

/// Swaps the two blocks off the diagonal of each block of twice `half` rows and columns, and so on
/// down to single bits.
template <int half = word_bits / 2>
void transpose_bits(BitSquare& square) {
  constexpr Word mask = all_bits / ((Word{1} << half) + 1);
  for (int block = 0; block < word_bits; block += 2 * half) {
    for (int row = block; row < block + half; ++row) {
      const Word swapped = (square[row] >> half ^ square[row + half]) & mask;
      square[row] ^= swapped << half;
      square[row + half] ^= swapped;
    }
  }
  if constexpr (half > 1) transpose_bits<half / 2>(square);
}

/// The same cells with rows and columns swapped.
BitGrid transposed(const BitGrid& grid);

/// Brings `result`, the transpose of `grid`, up to date with `window` of it.
void transpose_into(BitGrid& result, const BitGrid& grid, Window window);

/// Whether the transpose takes about as little memory as the bitmap itself, or little in any case.
/// On a very flat grid it does not.
bool transposes_well(Shape shape);

}  // namespace gridroute::grid
