#pragma once

#include "grid/course.hpp"
#include "gridroute/route.hpp"
#include "planner/question.hpp"

namespace gridroute::planner {

/// The route that follows `course`, or `no_route` if that is empty or too dear.
Route route_along(const Question& question, Course course);

/// What a course costs, in the rule's units.
double cost_along(const IndexedGrid& grid, const Rule& rule, const Course& course);

/// For a cost that is finite in cells, but not in the units of a frame with this resolution.
[[noreturn]] void reject_overflow(double side);

}  // namespace gridroute::planner
