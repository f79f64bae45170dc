#pragma once

#include <cstdint>
#include <limits>
#include <new>

#include "base/buffer.hpp"
#include "base/layers.hpp"
#include "base/list.hpp"
#include "gridroute/cell.hpp"

namespace gridroute::search {

/// Numbers cells from 0 as a search meets them. Memory and clearing go by the tiles of 8×8 cells
/// that it touches.
class CellTable {
 public:
  using Node = Cell;
  using Number = std::uint32_t;

  /// Forgets every cell.
  void reset(Shape shape) {
    for (const Cell cell : cells_) page_of_[tile_of(cell)] = 0;
    cells_.clear();
    pages_.clear();
    tiles_across_ = shape.cols / 8 + 1;
    page_of_.grow_to((shape.rows / 8 + 1) * tiles_across_);
  }

  /// A new cell gets the number `size()`.
  Number number_of(Cell cell) {
    std::uint32_t& page = page_of_[tile_of(cell)];
    if (page == 0) return add_to_new_page(cell, page);
    Number& slot = slot_of(cell, page);
    if (slot == 0) slot = add(cell);
    return slot - 1;
  }

  Number size() const { return static_cast<Number>(cells_.size()); }
  Cell operator[](Number number) const { return cells_[number]; }

 private:
  static constexpr std::size_t most_cells = std::numeric_limits<Number>::max() - 1;

  std::size_t tile_of(Cell cell) const { return (cell.row >> 3) * tiles_across_ + (cell.col >> 3); }
  Number& slot_of(Cell cell, std::uint32_t page) {
    return pages_[(page - 1) * std::size_t{64} + (cell.row & 7) * 8 + (cell.col & 7)];
  }

  Number add(Cell cell) {
    if (cells_.size() == most_cells) throw std::bad_alloc();
    cells_.push_back(cell);
    return size();
  }

  Number add_to_new_page(Cell cell, std::uint32_t& page) {
    pages_.append(64, 0);
    const Number counted = add(cell);
    page = static_cast<std::uint32_t>(pages_.size() / 64);
    slot_of(cell, page) = counted;
    return counted - 1;
  }

  std::size_t tiles_across_ = 0;
  /// Pages and slots count from 1 here, so that 0 is none.
  Buffer<std::uint32_t> page_of_;
  List<Number> pages_;
  List<Cell> cells_;
};

}  // namespace gridroute::search
