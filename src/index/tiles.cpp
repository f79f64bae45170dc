#include "index/tiles.hpp"

#include <algorithm>
#include <array>

#include "base/effort.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::index {
namespace {

/// Swaps rows and columns of a square of 8×8 bytes, by swapping ever smaller blocks.
void transpose_bytes(std::array<Word, tile_side>& square) {
  Word mask = 0x0000'0000'FFFF'FFFF;
  for (int half = 4; half > 0; half /= 2, mask ^= mask << (8 * half)) {
    for (int row = 0; row < tile_side; ++row) {
      if ((row & half) != 0) continue;
      const Word swapped = (square[row] >> (8 * half) ^ square[row + half]) & mask;
      square[row] ^= swapped << (8 * half);
      square[row + half] ^= swapped;
    }
  }
}

}  // namespace

Tiles::Tiles(const IndexedGrid& grid)
    : stride_(grid.free().row_words() * tile_side + 1),
      tiles_(((grid.shape.rows + tile_side - 1) / tile_side + 2) * stride_ + 2) {
  patch(grid, Window::whole(grid.shape));
}

void Tiles::patch(const IndexedGrid& grid, Window changed) {
  const BitGrid& free = grid.free();
  const auto [rows, cols] = changed;
  Effort effort;
  for (int top = rows.first / tile_side * tile_side; top <= rows.last; top += tile_side) {
    effort.spend(2 * tile_side * Work{free.row_words()});
    for (int word = cols.first / word_bits; word <= cols.last / word_bits; ++word) {
      std::array<Word, tile_side> square{};
      for (int row = 0; row < tile_side; ++row) {
        square[row] = free.row(std::min(top + row, grid.shape.rows))[word];
      }
      transpose_bytes(square);
      std::ranges::copy(square, &tiles_[index_of({top, word * word_bits})]);
    }
  }
}

}  // namespace gridroute::index
