#pragma once

#include "gridroute/explanation.hpp"
#include "planner/question.hpp"

namespace gridroute::explain {

/// What closes the way between ends that are not blocked, if lifting the clearance would not open
/// it. Needs: no route, and no greatest cost.
Explanation explain_closed(const Question& question);

Explanation closed_by_zones(const IndexedGrid& grid, std::vector<std::size_t> zones);

}  // namespace gridroute::explain
