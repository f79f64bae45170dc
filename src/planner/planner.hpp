// Picks the search for a question. The choice depends on the grid and the question alone, never on
// earlier questions, so the same call gives the same route.
#pragma once

#include "planner/question.hpp"
#include "search/bend_flood.hpp"
#include "search/detour_flood.hpp"
#include "search/run_search.hpp"

namespace gridroute {

/// The scratch memory of every search. Each allocates on first use.
struct Searches {
  DetourFlood detour_flood;
  RunSearch run_search;
  BendFlood bend_flood;
};

Route answer(const Question& question, Searches& searches);

}  // namespace gridroute
