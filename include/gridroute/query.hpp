#pragma once

#include <optional>

#include "gridroute/cell.hpp"
#include "gridroute/rule.hpp"

namespace gridroute {

/// One question of a batch.
struct Query {
  Cell start{};
  Cell goal{};
  /// If given, these stand in for the rule's.
  std::optional<Heading> leave{};
  std::optional<Heading> arrive{};

  /// The rule that this query is answered under, in a batch under `rule`.
  constexpr Rule applied_to(Rule rule) const {
    if (leave) rule.leave = leave;
    if (arrive) rule.arrive = arrive;
    return rule;
  }
};

}  // namespace gridroute
