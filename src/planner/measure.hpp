#pragma once

#include <cmath>

#include "grid/course.hpp"
#include "gridroute/route.hpp"
#include "planner/question.hpp"

namespace gridroute::planner {

/// The route that follows `course`, smoothed if the rule says so; or `no_route` if that is empty or
/// too dear.
Route route_along(const Question& question, Course course);

/// What a course costs, in the rule's units.
double cost_along(const IndexedGrid& grid, const Rule& rule, const Course& course);

/// For a cost that is finite in cells, but not in the units of a frame with this resolution.
[[noreturn]] void reject_overflow(double side);

/// A cost in cells, in those units. One that overflowed would pass for no route, so it is rejected.
inline double cost_in_units(double cost, double side) {
  if (std::isfinite(cost) && std::isinf(cost * side)) reject_overflow(side);
  return cost * side;
}

}  // namespace gridroute::planner
