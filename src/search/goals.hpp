#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "grid/steps.hpp"

namespace gridroute {

/// The goals of a search, and the box around them that its estimates aim for.
class Goals {
 public:
  /// With no cells, the box is empty.
  void assign(std::span<const Cell> cells) {
    sorted_.assign(cells.begin(), cells.end());
    std::ranges::sort(sorted_);
    low_ = {max_side, max_side};
    high_ = {-1, -1};
    for (const Cell cell : cells) {
      low_ = {std::min(low_.row, cell.row), std::min(low_.col, cell.col)};
      high_ = {std::max(high_.row, cell.row), std::max(high_.col, cell.col)};
    }
  }

  bool empty() const { return sorted_.empty(); }
  bool contains(Cell cell) const {
    return cell.row >= low_.row && cell.row <= high_.row && cell.col >= low_.col &&
           cell.col <= high_.col && std::ranges::binary_search(sorted_, cell);
  }

  /// The shortest move from `cell` into the box.
  Offset offset_from(Cell cell) const {
    return Cell{std::min(std::max(cell.row, low_.row), high_.row),
                std::min(std::max(cell.col, low_.col), high_.col)} -
           cell;
  }

 private:
  std::vector<Cell> sorted_;
  Cell low_{max_side, max_side};
  Cell high_{-1, -1};
};

}  // namespace gridroute
