// Where routes can lead on a bitmap, whatever they cost. Blocked ends are passed over.
#pragma once

#include <span>

#include "grid/path.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute {

/// The cells at which a route from one of `starts` can end, obeying the rule's moves, corners and
/// headings. The starts are among them.
BitGrid reachable_cells(const IndexedGrid& grid, std::span<const Cell> starts, const Rule& rule);

/// Whether one of the goals is such a cell.
bool has_route(const IndexedGrid& grid, Ends ends, const Rule& rule);

}  // namespace gridroute
