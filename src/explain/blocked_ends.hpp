#pragma once

#include "planner/question.hpp"

namespace gridroute::explain {

/// For a question whose starts are all blocked, or else whose goals are: what blocks the first of
/// them, the free cell nearest it, and the zones that it takes to hold them all.
Explanation explain_blocked_ends(const Question& question);

}  // namespace gridroute::explain
