// Each wall corner's distances at any angle from a few far-flung cells, as bounds for A*.
// Memory: 64 bytes a corner.
#pragma once

#include <vector>

#include "index/corners/landmarks.hpp"
#include "index/visibility/visibility_graph.hpp"

namespace gridroute::index {

/// The distances are whole numbers of these parts of a cell, and at most so many too high.
inline constexpr double landmark_units_a_cell = 1024;
inline constexpr Distance landmark_rounding = 2;

/// Each landmark lies beside the corner that is farthest from those before it.
std::vector<LandmarkDistances> measure_landmarks(const VisibilityGraph& graph, const BitGrid& free,
                                                 const Regions& regions);

}  // namespace gridroute::index
