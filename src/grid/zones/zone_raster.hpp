#pragma once

#include "grid/grid_data.hpp"

namespace gridroute {

/// Clears every cell of `free` that a zone of `grid` blocks.
void block_zones(const GridParts& grid, BitGrid& free);

}  // namespace gridroute
