#include "index/open_blocks.hpp"

#include <algorithm>

#include "base/effort.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::index {
namespace {

/// Whether each cell of a word is free in these rows, and has free cells to its left and right.
bool is_open(const BitGrid& free, Span rows, int word) {
  for (int row = rows.first; row <= rows.last; ++row) {
    const Word* const cells = free.row(row) + word;
    if ((western_neighbours(cells) & *cells & eastern_neighbours(cells)) != all_bits) return false;
  }
  return true;
}

}  // namespace

OpenBlocks::OpenBlocks(const IndexedGrid& grid)
    : across_(grid.free().row_words()), open_((grid.shape.rows / block_rows + 1) * across_) {
  patch(grid, Window::whole(grid.shape));
}

void OpenBlocks::patch(const IndexedGrid& grid, Window changed) {
  const BitGrid& free = grid.free();
  const auto [rows, cols] = changed.grown(1, grid.shape);
  Effort effort;
  for (int top = rows.first / block_rows * block_rows; top <= rows.last; top += block_rows) {
    effort.spend(block_rows * Work{free.row_words()});
    const Span near{top - 1, std::min(top + block_rows, grid.shape.rows)};
    for (int word = cols.first / word_bits; word <= cols.last / word_bits; ++word) {
      open_[block_of({top, word * word_bits})] = is_open(free, near, word) ? 1 : 0;
    }
  }
}

}  // namespace gridroute::index
