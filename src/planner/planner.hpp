// Picks the search for a question. The choice depends on the grid, the question and the aids alone,
// never on earlier questions, so the same call gives the same route.
#pragma once

#include "planner/aids.hpp"
#include "planner/question.hpp"
#include "search/bend_flood.hpp"
#include "search/cell_search.hpp"
#include "search/corners/corner_search.hpp"
#include "search/detour_flood.hpp"
#include "search/heading_search.hpp"
#include "search/jump_search.hpp"
#include "search/ripple_search.hpp"
#include "search/run_search.hpp"
#include "search/vast/zone_search.hpp"

namespace gridroute {

/// The scratch memory of every search. Each allocates on first use.
struct Searches {
  DetourFlood detour_flood;
  RunSearch run_search;
  JumpSearch jump_search;
  RippleSearch ripple_search;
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
