#pragma once

#include "gridroute/explanation.hpp"
#include "planner/question.hpp"

namespace gridroute::explain {

/// For a question whose `status` says that its starts are all blocked, or its goals: what blocks
/// the first of them, the free cell nearest it, and the zones that it takes to hold them all.
Explanation explain_blocked_ends(const Question& question, Status status);

/// The same for one with a blocked stop.
Explanation explain_blocked_stop(const Question& question, std::size_t stop);

}  // namespace gridroute::explain
