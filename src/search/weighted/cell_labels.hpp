#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <map>
#include <tuple>
#include <utility>

#include "base/compiler.hpp"
#include "base/effort.hpp"
#include "grid/bit_grid.hpp"

namespace gridroute::search {

/// For each cell, by `Shape::index_of`, the least cost so far and the direction of the step that
/// gave it. Fresh memory means unreached, and only the rows' visited stretches are cleared
/// afterwards.
class CellLabels {
 public:
  /// Stands for the direction at a start.
  static constexpr std::uint8_t no_step = 32;

  /// A cost with its bits inverted: cheaper is greater, and 0 is unreached.
  using Inverted = std::uint64_t;
  static Inverted inverted(double cost) { return ~std::bit_cast<Inverted>(cost); }
  static double cost_of(Inverted label) {
    return label == 0 ? std::numeric_limits<double>::infinity() : std::bit_cast<double>(~label);
  }

  /// Makes every cell of `shape` unreached. A cell's neighbours are up to `reach` cells away.
  void reset(Shape shape, int reach) {
    Effort effort;
    for (int row = rows_.first; row <= rows_.last; ++row, effort.spend(shape_.cols)) forget(row);
    rows_ = {shape.rows, -1};
    shape_ = shape;
    reach_ = reach;
    linked_from_.clear();
    costs_.grow_to(shape.area());
    steps_.grow_to(shape.area());
    visited_.grow_to(shape.rows);
  }

  /// Must come before the cell or its neighbours are labelled.
  [[GRIDROUTE_INLINE]] void visit(Cell cell) {
    Stretch& stretch = visited_[cell.row];
    stretch.from_east = std::max(stretch.from_east, shape_.cols - cell.col);
    stretch.from_west = std::max(stretch.from_west, cell.col + 1);
    rows_ = {std::min(rows_.first, cell.row), std::max(rows_.last, cell.row)};
  }

  double cost_at(Cell cell) const { return cost_of(costs_[shape_.index_of(cell)]); }
  int step_into(Cell cell) const { return steps_[shape_.index_of(cell)]; }

  /// For a cell whose step is a link, where that begins.
  Cell linked_from(Cell cell) const { return linked_from_.at(cell); }
  void note_link(Cell from, Cell to) { linked_from_[to] = from; }

  Inverted* costs() { return costs_.data(); }
  std::uint8_t* steps() { return steps_.data(); }
  /// Gives up the costs, the steps and the links. Nothing may be used after that.
  auto release() && {
    return std::tuple(std::move(costs_), std::move(steps_), std::move(linked_from_));
  }

 private:
  /// How far the visited cells of a row reach from each edge.
  struct Stretch {
    int from_east;
    int from_west;
  };

  void forget(int row) {
    const Stretch stretch = std::exchange(visited_[row], {});
    if (stretch.from_west == 0) return;
    const int first = std::max(shape_.cols - stretch.from_east - reach_, 0);
    const int count = std::min(stretch.from_west + reach_, shape_.cols) - first;
    const int last_row = std::min(row + reach_, shape_.rows - 1);
    for (int near = std::max(row - reach_, 0); near <= last_row; ++near)
      std::fill_n(&costs_[shape_.index_of({near, first})], count, 0);
  }

  Shape shape_;
  int reach_ = 1;
  Buffer<Inverted> costs_;
  Buffer<std::uint8_t> steps_;
  Buffer<Stretch> visited_;
  Span rows_;
  std::map<Cell, Cell> linked_from_;
};

}  // namespace gridroute::search
