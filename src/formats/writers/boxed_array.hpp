#pragma once

#include <algorithm>
#include <span>

#include "base/layers.hpp"
#include "gridroute/grid.hpp"

namespace gridroute::formats {

/// An array of which only a box is given, and whose other entries are all alike.
template <class Number>
struct BoxedArray {
  /// Fills `line` with a whole row.
  template <class Target>
  void copy_row(int row, std::span<Target> line) const {
    std::ranges::fill(line, elsewhere);
    if (const Cell first{row - box.corner.row, 0}; box.shape.contains(first))
      std::ranges::copy(numbers.subspan(box.shape.index_of(first), box.shape.cols),
                        &line[box.corner.col]);
  }

  Shape shape;
  CellBox box;
  std::span<const Number> numbers;
  /// It stands for no data.
  Number elsewhere;
};

/// Rejects a field whose arrays do not fit on `grid`.
inline void check_lies_on(const Field& field, const Grid& grid) {
  const auto [rows, cols] = field.shape;
  if (std::min({field.corner.row, field.corner.col, rows, cols}) >= 0 &&
      rows <= grid.shape().rows - field.corner.row &&
      cols <= grid.shape().cols - field.corner.col && std::ssize(field.costs) == field.shape.area())
    return;
  reject(Code::shape_mismatch, "a field of ", fact("shape", field.shape),
         " cells is not one of this grid, which has ", fact("expected", grid.shape()));
}

}  // namespace gridroute::formats
