// Where a body of several cells has room. A bitmap is laid over itself, shifted by a stride that
// doubles, so the time grows only with the logarithm of the body's sides.
#pragma once

#include "grid/bit_grid.hpp"

namespace gridroute::grid {

inline constexpr Shape one_cell{1, 1};

/// The cells at which the top left of `body` may stand, so that all of it is on `free` cells. The
/// grid repeats with this `period`.
BitGrid room_for(Shape body, const BitGrid& free, Shape period);

}  // namespace gridroute::grid
