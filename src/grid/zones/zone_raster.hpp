#pragma once

#include "grid/grid_model.hpp"

namespace gridroute::grid {

/// Clears every cell of `free` that a zone of `grid` blocks.
void block_zones(const GridModel& grid, BitGrid& free);

}  // namespace gridroute::grid
