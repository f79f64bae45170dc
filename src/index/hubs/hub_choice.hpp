// Labels are short if each hub lies on as many as possible of the shortest lines that no earlier
// one does. Those lines are counted in the trees of some sample corners (Delling, Goldberg, Pajor
// and Werneck, 2014).
#pragma once

#include <vector>

#include "index/hubs/hub_forest.hpp"

namespace gridroute::index {

/// The next hubs, the best first: as many as it takes to cover a good part of the lines that are
/// left. There are none only if all corners are hubs.
std::vector<WallCorner> choose_hubs(HubForest& forest, WallCorner corners, Effort& effort);

}  // namespace gridroute::index
