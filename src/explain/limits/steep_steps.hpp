// How steep a route would have to be. One flood finds that, as it takes steeper steps only once it
// has run out of others.
#pragma once

#include <optional>

#include "gridroute/explanation.hpp"
#include "planner/question.hpp"

namespace gridroute::explain {

/// The rule with no word on slopes.
Rule on_the_level(Rule rule);

/// For a question without a route; nothing unless its limits on slopes are the cause.
std::optional<Explanation> closed_by_slopes(const Question& question);

}  // namespace gridroute::explain
