// The field of steps with four moves, by breadth-first search on tiles of 8×8 cells: one level
// moves the front of a whole tile with four shifts.
// Memory: 12 bits a cell besides the field.
#pragma once

#include <span>

#include "gridroute/field.hpp"
#include "index/indexed_grid.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

inline constexpr Needs step_field_supports =
    bitmap_needs + Needs{Need::four_moves, Need::least_cost, Need::several_ends};

/// Each step costs `side`. Blocked starts are passed over.
Field step_field(const IndexedGrid& grid, std::span<const Cell> starts, double side,
                 double max_cost);

}  // namespace gridroute::search
