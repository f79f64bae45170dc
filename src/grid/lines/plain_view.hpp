#pragma once

#include "grid/bit_grid.hpp"

namespace gridroute::grid {

/// Whether the straight line between the centres of two cells touches no blocked cell, not even at
/// a corner.
bool is_in_plain_view(const BitGrid& free, Cell one, Cell other);

}  // namespace gridroute::grid
