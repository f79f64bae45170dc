// Where routes can lead on a bitmap. Blocked ends are passed over.
#pragma once

#include <span>

#include "grid/path.hpp"
#include "index/indexed_grid.hpp"
#include "index/regions.hpp"
#include "search/needs.hpp"

namespace gridroute::planner {

/// The needs under which there is a route, at some cost, exactly if the ends and the stops share a
/// region. A knight crosses cells that share their sides, and a line passes no pinch.
inline constexpr Needs regions_decide =
    bitmap_needs + any_ends + square_move_needs + bend_needs +
    Needs{Need::costs, Need::least_cost,  Need::end_costs, Need::sixteen_moves, Need::slope_costs,
          Need::stops, Need::capped_cost, Need::spacing,   Need::any_angle};
/// Those under which no route leaves its region.
inline constexpr Needs regions_support =
    regions_decide + heading_needs + Needs{Need::hex_moves, Need::exits, Need::slope_limits};

/// Whether a start, the rule's stops and a goal do. They must all be free.
bool share_a_region(const IndexedGrid& grid, Ends ends, const Rule& rule);

/// The free cells at which a route from one of `starts` can end under the rule, with no escape at
/// its end. A start with no stop left to make is among them, whatever the headings.
BitGrid reachable_cells(const IndexedGrid& grid, std::span<const Cell> starts, const Rule& given);

/// Whether a route gets as far as this stop of the rule's, by its number.
bool reaches_stop(const IndexedGrid& grid, Ends given, const Rule& rule, std::size_t stop);

/// Whether the rule allows a route to one of the goals.
bool has_route(const IndexedGrid& grid, Ends given, const Rule& rule);

}  // namespace gridroute::planner
