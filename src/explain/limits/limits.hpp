// The limits of a rule or a grid that may stand in a route's way. Each call is for a question
// without a route, and gives nothing unless lifting its limit would open one.
#pragma once

#include <optional>

#include "gridroute/explanation.hpp"
#include "planner/question.hpp"

namespace gridroute::explain {

std::optional<Explanation> closed_by_max_cost(const Question& question);
std::optional<Explanation> closed_by_body(const Question& question);
std::optional<Explanation> closed_by_exits(const Question& question);

/// In the rule's units, the least escape that leaves a route. It looks only at those that get the
/// ends out, or are not much longer than the rule's.
std::optional<double> escape_needed(const Question& question);

/// Whether there is a route with this value for the escape or a limit on slopes.
bool is_enough_to_lift(const Question& question, OptionName limit, double value);

/// A link that a route would take backwards, if all led both ways.
std::optional<Link> link_in_wrong_direction(const Question& question);

}  // namespace gridroute::explain
