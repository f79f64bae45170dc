// Clearance by an exact Euclidean distance transform, cut off at the radius. A sweep down the rows
// keeps each column's distance to the last blocked cell, which blocks a span of known width in the
// present row; a sweep up does the rest. A small radius takes a shortcut over whole words.
// Time: that of the sweeps, whatever the radius, or less.  Memory: a bit a cell at most.
#pragma once

#include <cstdint>

#include "grid/bit_grid.hpp"

namespace gridroute::grid {

/// The largest squared distance between two cells that is within `radius`, inclusive.
std::int64_t squared_within(double radius);

/// `free` without the cells whose squared distance to a blocked cell is at most `squared`. The
/// grid's edge is no wall.
BitGrid cleared(const BitGrid& free, std::int64_t squared);
/// The same on a grid that repeats with this `period`.
BitGrid cleared(const BitGrid& free, std::int64_t squared, Shape period);

/// How many rows or columns away a blocked cell may block another.
int clearance_reach(std::int64_t squared);

}  // namespace gridroute::grid
