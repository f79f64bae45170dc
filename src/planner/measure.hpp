#pragma once

#include "planner/question.hpp"

namespace gridroute {

/// The route that follows `path`, or `no_route` if that is empty. Every search's result is measured
/// here, so a route's figures do not depend on which search found it.
Route measure(const Question& question, Path path);

}  // namespace gridroute
