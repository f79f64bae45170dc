// Where few cells cost more than the least, the best route that knows nothing of costs mostly meets
// none of them. It is then the best.
#pragma once

#include <optional>

#include "search/find_path.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

inline constexpr Needs cheap_ground_supports = bitmap_needs + square_move_needs + direction_needs +
                                               any_ends + Needs{Need::costs, Need::least_cost};

/// Gives nothing if that route pays for a dearer cell. The least cost must be above 0.
inline std::optional<Course> course_on_cheap_ground(const IndexedGrid& grid, const Rule& rule,
                                                    Ends ends, const FindCourse& find) {
  const Costs& costs = *grid.costs;
  const double step = costs.least() * grid.cell_side(rule.units);
  Rule in_steps = rule;
  in_steps.units = Units::cells;
  in_steps.bend_cost /= step;
  in_steps.max_cost /= step;
  // With costs that are next to nothing, sums of such a price would overflow.
  if (!(in_steps.bend_cost < largest_cost)) return std::nullopt;
  Course course = find(grid.bare(), in_steps, ends);
  if (costs.dear_cells() == 0) return course;
  bool is_cheap = true;
  course.for_each_step(grid.lattice(rule), [&](Cell from, Cell to, Direction /*direction*/) {
    is_cheap = is_cheap && costs[to] == costs.least() &&
               (rule.step_charge() == Charge::entered || costs[from] == costs.least());
  });
  return is_cheap ? std::optional(std::move(course)) : std::nullopt;
}

}  // namespace gridroute::search
