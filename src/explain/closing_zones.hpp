// The zones that close the way on a bitmap. Zones are lifted one at a time, smallest first, over a
// union-find with undo; one whose lifting joins a start to a goal is put back, and so is needed.
// Time: a few passes over the zones' spans.  Memory: three bitmaps, and the runs.
#pragma once

#include <cstddef>
#include <vector>

#include "grid/path.hpp"
#include "index/indexed_grid.hpp"
#include "index/regions.hpp"

namespace gridroute::explain {

/// Zones, in order, that leave no route by themselves together with the walls, and each of which is
/// needed for that; none if the walls are enough. The ends may be blocked.
/// Needs: no clearance, and no route.
std::vector<std::size_t> closing_zones(const IndexedGrid& grid, Ends ends, Contact contact);

}  // namespace gridroute::explain
