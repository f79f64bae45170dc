// Shortest route on a grid with links and no costs, where walls make the open way a poor guide. A
// jump search finds which links it takes, and the plain searches find the legs between those.
#pragma once

#include <optional>

#include "base/effort.hpp"
#include "search/find_path.hpp"
#include "search/needs.hpp"
#include "search/shortest/jump_search.hpp"

namespace gridroute::search {

inline constexpr Needs link_jumps_support =
    bitmap_needs + square_move_needs + Needs{Need::least_cost, Need::links};

/// For one start and one goal. Gives nothing if the effort runs out.
inline std::optional<Course> course_by_link_jumps(JumpSearch& search, const IndexedGrid& grid,
                                                  const Rule& rule, Ends ends,
                                                  const FindCourse& find, Effort& effort) {
  // Four moves are as long as eight that cut no corner, and whose diagonal counts for two.
  Rule eight = rule;
  eight.moves = Moves::eight;
  if (rule.moves == Moves::four) {
    eight.corners = Corners::never;
    eight.diagonal = 2;
  }
  const std::optional legs = search.find_legs(grid, eight, ends, effort);
  if (!legs) return std::nullopt;
  if (legs->empty()) return Course{};

  const Lattice squares = grid.lattice(rule);
  CourseBuilder builder(squares, legs->front().from);
  for (const JumpSearch::Leg& leg : *legs) {
    if (&leg != &legs->front()) builder.step(leg.from, no_direction);
    builder.follow(
        find(grid.bare(), shortest_by_the_moves_of(rule), {{&leg.from, 1}, {&leg.to, 1}}));
  }
  return std::move(builder).finish();
}

}  // namespace gridroute::search
