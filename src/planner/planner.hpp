// Picks the search for a question. The choice depends on the grid, the question and the aids alone,
// never on earlier questions, so the same call gives the same route.
#pragma once

#include "planner/aids.hpp"
#include "planner/question.hpp"
#include "search/bends/bend_flood.hpp"
#include "search/bends/heading_search.hpp"
#include "search/shortest/corner_search.hpp"
#include "search/shortest/detour_flood.hpp"
#include "search/shortest/jump_search.hpp"
#include "search/shortest/run_search.hpp"
#include "search/shortest/two_queue_search.hpp"
#include "search/weighted/cell_search.hpp"
#include "search/zones/zone_search.hpp"

namespace gridroute {

/// The scratch memory of every search. Each allocates on first use.
struct Searches {
  DetourFlood detour_flood;
  RunSearch run_search;
  JumpSearch jump_search;
  TwoQueueSearch two_queue_search;
  CornerSearch corner_search;
  BendFlood bend_flood;
  CellSearch cell_search;
  HeadingSearch heading_search;
  ZoneSearch zone_search;
};

Route answer(const Question& question, Searches& searches, const Aids& aids);

/// With the aids that `Grid::prepare` has built.
inline Route answer(const Question& question, Searches& searches) {
  return answer(question, searches, prepared_aids(question.grid(), question.rule()));
}

}  // namespace gridroute
