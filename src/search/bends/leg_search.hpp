// Fewest bends with any moves and costs, and of those routes the cheapest. Level k holds the cells
// that k straight legs reach, each with its least cost by so many. Every bend of a best route lies
// on the level of its own leg, so one label a cell is enough. A level comes from sweeping each line
// through the one before, once each way.
// Memory: 16 bytes a cell, and 8 for each of the last two levels' cells.
#pragma once

#include "grid/path.hpp"
#include "index/indexed_grid.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

inline constexpr Needs leg_search_supports =
    bitmap_needs + any_ends + square_move_needs +
    Needs{Need::costs, Need::least_cost, Need::fewest_bends, Need::bends_first, Need::bend_cost};

/// For a rule that puts the bends first.
Path path_by_legs(const IndexedGrid& grid, const Rule& rule, Ends ends);

}  // namespace gridroute::search
