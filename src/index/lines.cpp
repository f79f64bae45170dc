#include "index/lines.hpp"

#include <algorithm>
#include <array>

#include "base/cpu.hpp"
#include "grid/grid_data.hpp"

namespace gridroute {
namespace {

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

}  // namespace

BitGrid transposed(const BitGrid& grid) {
  const auto [rows, cols] = grid.shape();
  BitGrid result({cols, rows});
  run_vectorized([&, rows = rows, cols = cols] {
    for (int left = 0; left < cols; left += word_bits) {
      for (int top = 0; top < rows; top += word_bits) {
        BitSquare square;
        for (int i = 0; i < word_bits; ++i)
          square[i] = grid.row(std::min(top + i, rows))[left >> 6];
        transpose_bits(square);
        for (int i = 0; i < std::min(word_bits, cols - left); ++i) {
          result.row(left + i)[top >> 6] = square[i];
        }
      }
    }
  });
  return result;
}

bool transposes_well(Shape shape) {
  const Shape swapped{shape.cols, shape.rows};
  return !is_vast(swapped) && bitmap_bytes(swapped) <= 4 * bitmap_bytes(shape) + 1e6;
}

const BitGrid& free_columns(const GridData& grid) {
  struct Columns {
    explicit Columns(const GridData& grid) : cells(transposed(grid.free())) {}
    BitGrid cells;
  };
  return grid.derived<Columns>().cells;
}

}  // namespace gridroute
