#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "base/list.hpp"
#include "search/blocks/block_spread.hpp"
#include "search/cell_table.hpp"

namespace gridroute::search {

/// The labels of single cells after a `BlockSpread`. Each block is solved again when it is first
/// asked for.
class BlockLabels {
 public:
  /// `spread` must outlive the next calls.
  void reset(const BlockSpread& spread) {
    spread_ = &spread;
    numbers_.reset(spread.blocks().shape());
    cells_.clear();
  }

  double cost_at(Cell cell) { return cost_at(cell, cell); }

  /// The least that a cell has in any block that also holds `beside`.
  double cost_at(Cell cell, Cell beside) {
    const auto is_inner = [](int place) { return place > 0 && place < Blocks::pitch; };
    const auto [down, right] = cell - last_corner_;
    if (!cells_.empty() && is_inner(down) && is_inner(right))
      return cells_[last_number_][down][right];
    return cost_in_any_block(cell, beside);
  }

 private:
  double cost_in_any_block(Cell cell, Cell beside) {
    const auto [rows, cols] = spread_->blocks().holding(Window::around(std::array{cell, beside}));
    double cost = HUGE_VAL;
    for (int row = rows.first; row <= rows.last; ++row) {
      for (int col = cols.first; col <= cols.last; ++col) {
        if (!spread_->has_solved({row, col})) continue;
        const Offset place = cell - Blocks::corner_of({row, col});
        cost = std::min(cost, cells_of({row, col})[place.rows][place.cols]);
      }
    }
    return cost;
  }

  const Blocks::Cells& cells_of(Cell block) {
    last_corner_ = Blocks::corner_of(block);
    last_number_ = numbers_.number_of(block);
    if (last_number_ == cells_.size()) spread_->recall(block, cells_.extend());
    return cells_[last_number_];
  }

  const BlockSpread* spread_ = nullptr;
  CellTable numbers_;
  List<Blocks::Cells> cells_;
  /// Of the block that was read last. No other holds its inner cells.
  Cell last_corner_;
  CellTable::Number last_number_ = 0;
};

}  // namespace gridroute::search
