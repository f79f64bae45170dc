// The blocks of a grid in which every cell has free cells all round it. The table is small enough
// to stay in the nearest cache, so a search over cells can often skip its look at the bitmap.
#pragma once

#include <cstdint>
#include <vector>

#include "grid/grid_data.hpp"

namespace gridroute {

class OpenBlocks {
 public:
  explicit OpenBlocks(const GridData& grid)
      : across_(grid.free().row_words()), open_((grid.shape.rows / block_rows + 1) * across_, 1) {
    const BitGrid& free = grid.free();
    for (int row = 0; row < grid.shape.rows; ++row) {
      for (int word = 0; word < free.row_words(); ++word) {
        Word around = all_bits;
        for (const int near : {row - 1, row, row + 1}) {
          const Word* const cells = free.row(near) + word;
          around &= western_neighbours(cells) & *cells & eastern_neighbours(cells);
        }
        if (around != all_bits) open_[block_of({row, word * word_bits})] = 0;
      }
    }
  }

  bool contain(Cell cell) const { return open_[block_of(cell)] != 0; }

 private:
  static constexpr int block_rows = 16;

  std::size_t block_of(Cell cell) const {
    return static_cast<unsigned>(cell.row) / block_rows * across_ + (cell.col >> 6);
  }

  std::size_t across_;
  std::vector<std::uint8_t> open_;
};

}  // namespace gridroute
