#pragma once

#include "gridroute/explanation.hpp"
#include "planner/question.hpp"

namespace gridroute::explain {

/// What `Grid::explain` does. Throws `Stopped`.
Explanation explain_question(const Question& question);

}  // namespace gridroute::explain
