// `Rule::nearest`: the reachable cells nearest a goal become the goals, and the ordinary search
// breaks their tie.
#pragma once

#include "planner/planner.hpp"

namespace gridroute {

/// The partial route for a question that has a free start and no route.
Route route_to_nearest(const Question& question, Searches& searches);

}  // namespace gridroute
