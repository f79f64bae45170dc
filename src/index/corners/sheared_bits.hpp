// A bitmap whose words run down the grid, straight or on a diagonal, so that one scan crosses 64
// rows. Those rows are a *band*.
// Memory: a bit a cell, and as much as 192 more columns would take.
#pragma once

#include <bit>
#include <vector>

#include "grid/bit_grid.hpp"

namespace gridroute::index {

class ShearedBits {
 public:
  /// All cells clear. From each row to the next, a word moves `drift` columns: −1, 0 or 1.
  ShearedBits(Shape shape, int drift);
  ShearedBits clone() const { return {drift_, stride_, words_.clone()}; }

  std::size_t bytes() const { return bytes_of(words_); }

  /// Makes the band that begins at row `top` like the 64 rows of `band`. If `changed` is not null,
  /// adds windows to it that hold each cell that differs.
  void assign(int top, const BitGrid& band, std::vector<Window>* changed);

  /// `cell` may lie one step outside the grid, but not above it.
  bool operator[](Cell cell) const { return (word_of(cell) & bit_at(cell.row)) != 0; }

  /// How many cells are set from this one on, going `down` the rows or with −1 up them. Going up, a
  /// clear cell must come before the edge.
  template <int down>
  int run_from(Cell cell) const {
    for (int run = 0;;) {
      const int bit = cell.row & 63;
      const Word clear = down > 0 ? ~word_of(cell) >> bit : ~word_of(cell) << (63 - bit);
      if (clear != 0) return run + (down > 0 ? std::countr_zero(clear) : std::countl_zero(clear));
      const int rows = down > 0 ? word_bits - bit : bit + 1;
      run += rows;
      cell = cell + Offset{down, down * drift_} * rows;
    }
  }

 private:
  ShearedBits(int drift, std::size_t stride, Buffer<Word> words)
      : drift_(drift), stride_(stride), words_(std::move(words)) {}

  /// A band's words are in the order in which they meet its top row, from column −64.
  Word word_of(Cell cell) const {
    return words_[(cell.row >> 6) * stride_ + (word_bits + cell.col - drift_ * (cell.row & 63))];
  }

  int drift_;
  std::size_t stride_;
  Buffer<Word> words_;
};

}  // namespace gridroute::index
