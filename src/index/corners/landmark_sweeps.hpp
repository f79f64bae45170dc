// Works out the distances from all landmarks at once. Sweeps cross the corners in each of four
// directions, and hand each one's distances on to its neighbours, until none falls. The bounds then
// hold, since no link is shorter than the difference between its ends. Both functions give up if
// the sweeps drag on, as they do in a maze.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "index/corners/landmarks.hpp"

namespace gridroute::index {

/// To follow `CornerGraph::update`, which has `added` some links. Distances are only ever lowered,
/// so a door that has once been open costs nothing to open again. If it gives up, they are of no
/// use.
bool mend_landmarks(const CornerGraph& graph, std::span<const LinkedPair> added,
                    std::vector<LandmarkDistances>& landmarks);

/// Several times quicker than `measure_landmarks`. It cannot choose its landmarks by their
/// distances, so they are each region's corners nearest some places round the grid's edge.
std::optional<std::vector<LandmarkDistances>> sweep_landmarks(const CornerGraph& graph,
                                                              const Regions& regions);

}  // namespace gridroute::index
