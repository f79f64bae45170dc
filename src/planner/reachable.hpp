// Where routes can lead on a bitmap, whatever they cost. Blocked ends are passed over.
#pragma once

#include <span>

#include "grid/path.hpp"
#include "index/indexed_grid.hpp"
#include "index/regions.hpp"
#include "search/needs.hpp"

namespace gridroute::planner {

/// The needs under which there is a route exactly if the ends share a region.
inline constexpr Needs regions_decide =
    bitmap_needs + any_ends + Needs{Need::costs,          Need::four_moves, Need::eight_moves,
                                    Need::corner_cutting, Need::least_cost, Need::fewest_bends,
                                    Need::bends_first,    Need::bend_cost,  Need::end_costs};
/// Those under which no route leaves its region.
inline constexpr Needs regions_support = regions_decide + heading_needs;

/// Whether a start and a goal do. These ends must be free.
bool share_a_region(const IndexedGrid& grid, Ends ends, Contact contact);

/// The cells at which a route from one of `starts` can end, obeying the rule's moves, corners and
/// headings. The starts are among them.
BitGrid reachable_cells(const IndexedGrid& grid, std::span<const Cell> starts, const Rule& rule);

/// Whether one of the goals is such a cell.
bool has_route(const IndexedGrid& grid, Ends given, const Rule& rule);

}  // namespace gridroute::planner
