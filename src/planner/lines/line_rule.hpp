// What a rule that `gives_line` goes with.
#pragma once

#include <string_view>

#include "grid/grid_model.hpp"

namespace gridroute::planner {

/// Rejects each part of the rule or the grid that such a line would have to ignore.
void check_line_rule(const GridModel& grid, const Rule& rule);

/// Rejects any rule that gives a line. `what` is the result, such as "a field".
void check_gives_steps(const Rule& rule, std::string_view what);

/// The rule of the search that smoothing follows.
inline Rule before_smoothing(Rule rule) {
  rule.charge = rule.step_charge();
  rule.smooth = false;
  return rule;
}

}  // namespace gridroute::planner
