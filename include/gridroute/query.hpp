#pragma once

#include <optional>

#include "gridroute/bound_members.hpp"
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
  Headings leave_any{};
  Headings arrive_any{};

  constexpr bool has_headings() const {
    return leave || arrive || !leave_any.empty() || !arrive_any.empty();
  }

  /// The rule that this query is answered under, in a batch under `rule`.
  constexpr Rule applied_to(Rule rule) const {
    if (leave || !leave_any.empty()) {
      rule.leave = leave;
      rule.leave_any = leave_any;
    }
    if (arrive || !arrive_any.empty()) {
      rule.arrive = arrive;
      rule.arrive_any = arrive_any;
    }
    return rule;
  }
};

}  // namespace gridroute

GRIDROUTE_BOUND_MEMBERS(Query, &Query::start, &Query::goal, &Query::leave, &Query::arrive);
