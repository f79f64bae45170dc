// Lengths on cells of any shape, written out once more with no regard to speed.
#pragma once

#include "grid/grid_model.hpp"
#include "support/layers.hpp"

namespace gridroute::test {

/// In world units, between two places of a grid with a frame. They may lie off the grid.
double plain_length(const GridModel& grid, Vertex a, Vertex b);

}  // namespace gridroute::test
