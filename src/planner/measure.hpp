#pragma once

#include "planner/question.hpp"

namespace gridroute::planner {

/// The route that follows `path`, or `no_route` if that is empty.
Route route_along(const Question& question, Path path);

}  // namespace gridroute::planner
