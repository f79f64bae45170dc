// The least clearance that closes the way, by bisection on its square, which is a whole number.
// Time: a pass over the bitmap for each halving, and one search.  Memory: four bitmaps, and the
// runs.
#pragma once

#include "grid/path.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::explain {

struct Pinch {
  /// In cells.
  double clearance = 0;
  /// A cell that this clearance blocks and no smaller one does, where the way is narrowest.
  Cell cell;
};

/// Needs: a route without the grid's clearance, and none with it.
Pinch find_pinch(const IndexedGrid& grid, Ends ends, const Rule& rule);

/// A cell that is free on `open` and not on `closed`, where the way is narrowest. Needs: a route on
/// the first, and none on the second, which differs from it only in having fewer free cells.
Cell narrowest_place(const IndexedGrid& open, const IndexedGrid& closed, Ends ends,
                     const Rule& given);

}  // namespace gridroute::explain
