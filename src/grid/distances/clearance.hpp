// Clearance by an exact Euclidean distance transform, cut off at the radius. A sweep down the rows
// keeps each column's distance to the last blocked cell, which blocks a span of known width in the
// present row; a sweep up does the rest. A small radius takes a shortcut over whole words, and
// cells that are not square go by `SpacedDistances`.
// Time: that of the sweeps, whatever the radius, or less.  Memory: a bit a cell at most.
#pragma once

#include "grid/bit_grid.hpp"
#include "grid/frames/spacing.hpp"

namespace gridroute::grid {

/// `free` without the cells that lie within `radius` of a blocked one. The grid's edge is no wall.
/// `free` may be a part of a grid, which begins at `first_row`.
BitGrid cleared(const BitGrid& free, Radius radius, int first_row);
/// The same on a whole grid that repeats with this `period`.
BitGrid cleared(const BitGrid& free, Radius radius, Shape period);

}  // namespace gridroute::grid
