// The field of steps with four moves, by breadth-first search on tiles of 8×8 cells: one level
// moves the front of a whole tile with four shifts.
// Needs: no costs.  Memory: 12 bits a cell besides the field.
#pragma once

#include <span>

#include "gridroute/field.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute {

/// Each step costs `side`. Blocked starts are passed over.
Field step_field(const IndexedGrid& grid, std::span<const Cell> starts, double side,
                 double max_cost);

}  // namespace gridroute
