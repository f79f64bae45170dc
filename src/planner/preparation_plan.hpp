// Chooses the indexes for many questions. Like a plan, that choice is pure.
#pragma once

#include <cstdint>

#include "planner/plan.hpp"

namespace gridroute::planner {

/// Whether what is built must follow the edits of a live grid.
enum class Upkeep : std::uint8_t { none, follows_edits };

/// What `Grid::prepare` should build. If that is both the hierarchy and the corner index, the index
/// is wanted only in case the hierarchy turns out too large.
Prepared plan_preparation(Needs needs, const GridStatistics& grid, Upkeep upkeep = Upkeep::none);

}  // namespace gridroute::planner
