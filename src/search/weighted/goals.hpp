#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "grid/window.hpp"

namespace gridroute::search {

/// The goals of a search, and the box around them that its estimates aim for.
class Goals {
 public:
  void assign(std::span<const Cell> cells) {
    sorted_.assign(cells.begin(), cells.end());
    std::ranges::sort(sorted_);
    box_ = Window::around(cells);
  }

  bool empty() const { return sorted_.empty(); }
  bool contains(Cell cell) const {
    return box_.contains(cell) && std::ranges::binary_search(sorted_, cell);
  }
  /// The shortest move from `cell` into the box.
  Offset offset_from(Cell cell) const { return box_.offset_from(cell); }

 private:
  std::vector<Cell> sorted_;
  Window box_;
};

}  // namespace gridroute::search
