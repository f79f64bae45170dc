// The blocks of a grid in which every cell has free cells all round it. The table is small enough
// to stay in the nearest cache, so a search over cells can often skip its look at the bitmap.
#pragma once

#include <cstdint>
#include <vector>

#include "grid/bit_grid.hpp"

namespace gridroute::index {

class IndexedGrid;

class OpenBlocks {
 public:
  static constexpr bool patchable = true;

  explicit OpenBlocks(const IndexedGrid& grid);
  OpenBlocks clone() const { return *this; }
  void patch(const IndexedGrid& grid, Window changed);
  std::size_t bytes() const { return bytes_of(open_); }

  bool contain(Cell cell) const { return open_[block_of(cell)] != 0; }

 private:
  static constexpr int block_rows = 16;

  std::size_t block_of(Cell cell) const {
    return static_cast<unsigned>(cell.row) / block_rows * across_ + (cell.col >> 6);
  }

  std::size_t across_;
  std::vector<std::uint8_t> open_;
};

}  // namespace gridroute::index
