#pragma once

#include <algorithm>
#include <span>

#include "base/compiler.hpp"
#include "grid/steps.hpp"

namespace gridroute::grid {

/// Cells `first` to `last` of a row, both included.
struct Span {
  int first = 0;
  int last = -1;

  bool empty() const { return last < first; }
  bool contains(int col) const { return first <= col && col <= last; }
};

/// A rectangle of cells. By default it is empty.
struct Window {
  Span rows;
  Span cols;

  static Window whole(Shape shape) { return {{0, shape.rows - 1}, {0, shape.cols - 1}}; }

  /// The smallest that holds all of `cells`.
  static Window around(std::span<const Cell> cells) {
    Window window;
    for (const Cell cell : cells) window.include(cell);
    return window;
  }

  bool empty() const { return rows.empty(); }
  Cell corner() const { return {rows.first, cols.first}; }
  Shape shape() const { return {rows.last - rows.first + 1, cols.last - cols.first + 1}; }
  bool contains(Cell cell) const { return rows.contains(cell.row) && cols.contains(cell.col); }

  /// Row by row.
  template <class Visit>
  void for_each_cell(Visit visit) const {
    for (int row = rows.first; row <= rows.last; ++row) {
      for (int col = cols.first; col <= cols.last; ++col) visit(Cell{row, col});
    }
  }

  /// The shortest move from `cell` into the window.
  [[GRIDROUTE_INLINE]] Offset offset_from(Cell cell) const {
    return Cell{std::min(std::max(cell.row, rows.first), rows.last),
                std::min(std::max(cell.col, cols.first), cols.last)} -
           cell;
  }

  void include(Cell cell) {
    if (empty()) *this = {{cell.row, cell.row}, {cell.col, cell.col}};
    rows = {std::min(rows.first, cell.row), std::max(rows.last, cell.row)};
    cols = {std::min(cols.first, cell.col), std::max(cols.last, cell.col)};
  }

  void unite(const Window& other) {
    include(other.corner());
    include(Cell{other.rows.last, other.cols.last});
  }

  /// With up to `margin` more cells on each side, as far as they lie on a grid of `shape`.
  Window grown(int margin, Shape shape) const {
    const auto grow = [margin](Span span, int size) {
      return Span{span.first - std::min(margin, span.first),
                  span.last + std::min(margin, size - 1 - span.last)};
    };
    return {grow(rows, shape.rows), grow(cols, shape.cols)};
  }
};

}  // namespace gridroute::grid
