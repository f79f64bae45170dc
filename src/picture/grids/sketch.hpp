#pragma once

#include "base/layers.hpp"
#include "gridroute/grid.hpp"

namespace gridroute::picture {

/// The size of a grid in blocks of `shrink` cells a side.
constexpr Shape shrunk(Shape shape, int shrink) {
  return {(shape.rows - 1) / shrink + 1, (shape.cols - 1) / shrink + 1};
}
constexpr Cell shrunk(Cell cell, int shrink) { return {cell.row / shrink, cell.col / shrink}; }

/// A small stand-in for a grid that has nothing but zones, with one cell for each block of `shrink`
/// cells a side. Each zone blocks at least the blocks that it touches, so none vanishes, and what
/// is joined in the sketch is joined in the grid. The time does not depend on the grid's area.
Grid sketch_of(const Grid& grid, int shrink);

}  // namespace gridroute::picture
