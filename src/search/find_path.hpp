// For searches that turn their question into easier ones, and hand those back to the planner.
#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "grid/course.hpp"
#include "gridroute/rule.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::search {

/// Finds the best route on the grid at hand, by whatever searches the planner picks. The rule must
/// be `is_plain` there.
using FindPath = std::function<Path(const Rule& rule, Ends ends)>;

/// The same on any grid and under any rule. Starts and goals may have cells in common.
using FindCourse = std::function<Course(const IndexedGrid& grid, const Rule& rule, Ends ends)>;

inline Rule with_headings(Rule rule, Headings leave, Headings arrive) {
  rule.leave = rule.arrive = std::nullopt;
  rule.leave_any = leave;
  rule.arrive_any = arrive;
  return rule;
}

/// Costs of ends that are all the same decide nothing, and would bar the quickest searches.
inline void drop_if_all_equal(std::vector<double>& costs) {
  if (std::ranges::adjacent_find(costs, std::not_equal_to{}) == costs.end()) costs.clear();
}

/// Only where the steps go and what their lengths count for, in cells.
inline Rule shortest_by_the_moves_of(const Rule& rule) {
  return {.moves = rule.moves, .corners = rule.corners, .diagonal = rule.diagonal, .hex = rule.hex};
}

}  // namespace gridroute::search
