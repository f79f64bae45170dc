#include "grid/transpose.hpp"

#include <algorithm>

#include "base/cpu.hpp"
#include "base/effort.hpp"

namespace gridroute::grid {

void transpose_into(BitGrid& result, const BitGrid& grid, Window window) {
  const auto [rows, cols] = grid.shape();
  run_vectorized([&, rows = rows, cols = cols] {
    Effort effort;
    for (int left = word_start(window.cols.first); left <= window.cols.last; left += word_bits) {
      for (int top = word_start(window.rows.first); top <= window.rows.last; top += word_bits) {
        effort.spend(4 * word_bits);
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
}

BitGrid transposed(const BitGrid& grid) {
  BitGrid result({grid.shape().cols, grid.shape().rows});
  transpose_into(result, grid, Window::whole(grid.shape()));
  return result;
}

bool transposes_well(Shape shape) {
  const Shape swapped{shape.cols, shape.rows};
  // Some searches that do without it would take far more.
  const double affordable = std::clamp(4 * static_cast<double>(shape.area()), 1e6, 64e6);
  return !is_vast(swapped) && bitmap_bytes(swapped) <= 4 * bitmap_bytes(shape) + affordable;
}

}  // namespace gridroute::grid
