#pragma once

#include <optional>

#include "grid/grid_model.hpp"
#include "picture/canvas/image.hpp"

namespace gridroute::picture {

/// The shade of the heights in a light from the north-west, for each block of `shrink` cells a side
/// in `view`. Gentle land is made steeper, so that its form shows. Nothing if there are no heights,
/// or all are alike.
std::optional<Shade> hill_shade(const GridModel& grid, Window view, int shrink);

}  // namespace gridroute::picture
