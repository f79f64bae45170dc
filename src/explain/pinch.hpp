// The least clearance that closes the way, by bisection on its square, which is a whole number.
// Time: a pass over the bitmap for each halving, and one search.  Memory: four bitmaps, and the
// runs.
#pragma once

#include "grid/path.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute::explain {

struct Pinch {
  /// In cells.
  double clearance = 0;
  /// A cell that this clearance blocks and no smaller one does, where the way is narrowest.
  Cell cell;
};

/// Needs: a route without the grid's clearance, and none with it.
Pinch find_pinch(const IndexedGrid& grid, Ends ends, const Rule& rule);

}  // namespace gridroute::explain
