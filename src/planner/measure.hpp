#pragma once

#include "planner/question.hpp"

namespace gridroute::planner {

/// The route that follows `path`, or `no_route` if that is empty.
Route route_along(const Question& question, Path path);

/// For a cost that is finite in cells, but not in the units of a frame with this resolution.
[[noreturn]] void reject_overflow(double side);

}  // namespace gridroute::planner
