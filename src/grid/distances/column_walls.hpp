#pragma once

#include <vector>

#include "grid/bit_grid.hpp"

namespace gridroute::grid {

/// Goes down the rows of a bitmap, and keeps the nearest blocked cells of each column.
class ColumnWalls {
 public:
  /// Cells that are more than `reach` rows away are of no interest. `free` must outlive this.
  ColumnWalls(const BitGrid& free, int reach);

  /// Moves on by a row, and at first to row 0.
  void look_down();

  int row() const { return row_; }
  int reach() const { return reach_; }
  /// How many rows away the nearest is at or above this row, and below it. For one of no interest,
  /// that is more than the reach.
  std::int64_t rise_above(int col) const { return std::int64_t{row_} - above_[col]; }
  std::int64_t rise_below(int col) const { return std::int64_t{below_[col]} - row_; }

 private:
  const BitGrid& free_;
  int reach_;
  int row_ = -1;
  std::vector<int> above_;
  std::vector<int> below_;
  /// The columns for which `below_` is known.
  std::vector<Word> sighted_;
};

}  // namespace gridroute::grid
