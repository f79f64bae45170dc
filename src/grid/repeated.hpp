// Bitmaps of a grid whose edges are joined, laid side by side as they repeat.
#pragma once

#include <algorithm>

#include "grid/bit_grid.hpp"

namespace gridroute::grid {

/// So many cells from `corner` on, which may lie off the grid, of a bitmap that repeats without
/// end.
BitGrid repeated(const BitGrid& cells, Cell corner, Shape shape);

/// Applies `change`, which looks up to `reach` rows and columns away, as if the bitmap repeated
/// with this `period`.
template <class Change>
BitGrid across_edges(const BitGrid& cells, Shape period, Shape reach, Change change) {
  if (period == Shape{}) return change(cells);
  const Shape shape = cells.shape();
  const Cell margin{std::min(reach.rows, period.rows), std::min(reach.cols, period.cols)};
  const BitGrid padded = repeated(cells, {-margin.row, -margin.col},
                                  {shape.rows + 2 * margin.row, shape.cols + 2 * margin.col});
  return repeated(change(padded), margin, shape);
}

}  // namespace gridroute::grid
