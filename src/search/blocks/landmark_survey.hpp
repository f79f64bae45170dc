#pragma once

#include <memory>

#include "index/cost_landmarks.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::search {

/// For a grid with costs and a rule that `is_plain`. It takes the time of 32 fields, unless it can
/// mend those that the grid had before some edits.
CostLandmarks survey_landmarks(const IndexedGrid& grid, const Rule& rule,
                               std::unique_ptr<CostLandmarks> outdated = nullptr);

}  // namespace gridroute::search
