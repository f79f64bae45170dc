#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

#include "base/compiler.hpp"
#include "base/layers.hpp"
#include "gridroute/cell.hpp"

namespace gridroute::search {

/// The cells where links begin, row by row, so that a scan can stop at them.
class Entrances {
 public:
  void assign(int rows, std::vector<Cell> cells) {
    std::ranges::sort(cells);
    cells_ = std::move(cells);
    first_of_row_.assign(rows + std::size_t{1}, 0);
    for (const Cell cell : cells_) ++first_of_row_[cell.row + 1];
    std::partial_sum(first_of_row_.begin(), first_of_row_.end(), first_of_row_.begin());
  }

  bool has_any_in(int row) const { return first_of_row_[row] != first_of_row_[row + 1]; }
  bool contains(Cell cell) const { return std::ranges::binary_search(in_row(cell.row), cell); }

  /// The steps to the next one in the row, east if `way` is 1 and west if it is -1; or `most`, if
  /// that is less.
  [[GRIDROUTE_NOINLINE]] int steps_to_next(Cell from, int way, int most) const {
    const std::span row = in_row(from.row);
    if (way > 0) {
      const auto next = std::ranges::upper_bound(row, from);
      return next == row.end() ? most : std::min(most, next->col - from.col);
    }
    const auto next = std::ranges::lower_bound(row, from);
    return next == row.begin() ? most : std::min(most, from.col - std::prev(next)->col);
  }

 private:
  std::span<const Cell> in_row(int row) const {
    return {cells_.data() + first_of_row_[row], cells_.data() + first_of_row_[row + 1]};
  }

  std::vector<Cell> cells_;
  std::vector<std::size_t> first_of_row_;
};

}  // namespace gridroute::search
