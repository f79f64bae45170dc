// The searches that support every kind of step, since all that they know comes from the cost model.
#pragma once

#include <span>

#include "index/indexed_grid.hpp"
#include "search/general/cell_graph.hpp"

namespace gridroute::search {

/// Memory: 12 bytes for each cell that it meets, and 16 for the cell or each direction into it.
/// Gives nothing if the effort runs out. It takes no costs of ends.
std::optional<Course> general_course(GeneralCellSearch& search, const IndexedGrid& grid,
                                     const Rule& rule, Ends ends, Effort& effort);

/// The route from `hub` to each of `others`; or if it travels backwards, from each to `hub`.
/// The rule has no `facing`.
std::vector<Course> general_tree(GeneralCellSearch& search, const IndexedGrid& grid,
                                 const Rule& rule, Cell hub, std::span<const Cell> others,
                                 Travel travel);

}  // namespace gridroute::search
