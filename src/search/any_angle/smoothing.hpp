// Straightens a route of the grid. Its bends are dropped, moved and cut off, one at a time, for as
// long as that helps. A change stands only if its new legs are in plain view, and are together
// neither dearer nor longer than the old ones. So the result is a local optimum, and no more.
// Memory: 64 bytes a bend.
#pragma once

#include "grid/course.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::search {

/// The line bends at the centres of cells. Stops stay, as do jumps, the steps that a heading binds,
/// and those that escape.
Course smoothed(const IndexedGrid& grid, const Rule& rule, const Course& course);

}  // namespace gridroute::search
