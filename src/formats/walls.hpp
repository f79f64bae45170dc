#pragma once

#include "grid/grid_data.hpp"

namespace gridroute {

/// Swaps free cells and walls, but for those set in `unknown`, which may be null.
void invert_known(BitGrid& floor, const BitGrid* unknown);

}  // namespace gridroute
