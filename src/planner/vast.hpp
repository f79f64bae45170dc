// When to leave the bitmap for the zone graph, and what to say when neither will do.
#pragma once

#include "planner/facade/grid_data.hpp"
#include "search/zones/zone_search.hpp"

namespace gridroute {

/// Whether the zone graph can answer questions under `rule`, and is likely to be quicker than the
/// bitmap. It takes a few comparisons, but for one pass over the zones of a large grid.
bool uses_zone_graph(const IndexedGrid& grid, const Rule& rule);

/// The shortest path, for a question that `uses_zone_graph`. It has staircase legs only if the grid
/// is vast.
Path shortest_round_zones(const IndexedGrid& grid, Ends ends, ZoneSearch& search);

/// Rejects a question that needs a bitmap of a vast grid, with the cause and the memory.
void check_fits(const IndexedGrid& grid, const Rule& rule);
/// Rejects a field of a vast grid, with the memory.
void check_field_fits(const IndexedGrid& grid);

}  // namespace gridroute
