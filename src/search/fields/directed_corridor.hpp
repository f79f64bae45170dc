// The cost of the best route through each cell, where it matters in which direction a route enters
// one. For each stretch between two stops, Dijkstra's search runs from either end over cells and
// directions, and the two are joined at each cell.
// Memory: 16 bytes for each cell and direction.
#pragma once

#include <span>

#include "grid/ends.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::search {

/// Lowers `through`, which has a cost in cells for each cell. The ends and the stops are free. A
/// route may turn round at the cell for two bends, as at a stop, unless it has a heading to obey.
void directed_corridor(const IndexedGrid& grid, const Rule& rule, Ends ends,
                       std::span<double> through);

}  // namespace gridroute::search
