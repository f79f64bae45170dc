// Brings landmarks among costs up to date with some edits. Where a way across a changed block has
// become cheaper than the potentials allow, a landmark's costs are lowered, from there on as far as
// need be. They are never raised, so ground that has once been cheap may become so again for
// nothing.
#pragma once

#include "index/cost_landmarks.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::search {

/// False if they are better surveyed anew, and they are then of no more use.
bool mend_landmarks(CostLandmarks& landmarks, const IndexedGrid& grid, const Rule& rule);

}  // namespace gridroute::search
