#pragma once

#include <vector>

#include "grid/grid_model.hpp"
#include "gridroute/route.hpp"

namespace gridroute::grid {

/// What `Route::poses` gives; or with a grid, the same in the units of its frame.
std::vector<Pose> poses_along(const Route& route, double spacing, const GridModel* grid = nullptr);

}  // namespace gridroute::grid
