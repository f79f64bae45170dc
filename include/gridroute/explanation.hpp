#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridroute/bound_members.hpp"
#include "gridroute/options.hpp"
#include "gridroute/route.hpp"

namespace gridroute {

/// Why a question has no route.
struct Explanation {
  /// Later releases may add codes.
  enum class Code : std::uint8_t {
    /// There is a route, or the call was ended early.
    none,
    /// What blocks `blocked_end`.
    end_in_wall,
    end_in_unknown_space,
    end_in_zone,
    end_in_clearance,
    /// What closes the way between free ends.
    clearance,
    headings,
    zones,
    /// Walls, though there would be a route if unknown space were free.
    unknown_space,
    walls,
    /// `blocked_end` is free, but the body has no room there.
    end_without_room,
    /// There is a route, but it costs more than the rule allows.
    max_cost,
    /// There would be one with a longer escape.
    escape,
    /// With steeper steps.
    slope,
    /// With a body of one cell.
    body,
    /// If every cell could be left in any direction.
    exits,
  };

  /// The status that `Grid::path` gives for the same question, unless this call was ended early.
  Status status = Status::found;
  /// The reason, as one sentence for people.
  std::string message{};
  /// The zones that are the cause, counted from 0 in the order given.
  std::vector<std::size_t> blocking_zones{};
  /// If there would be a route without the clearance: the least clearance that closes the way or
  /// covers an end, in the rule's units, and a cell where it does.
  std::optional<double> closing_clearance{};
  /// For `slope`, `body` and `exits`, it is a cell at which they stop the route.
  std::optional<Cell> pinch{};
  /// For a blocked end, the nearest free cell.
  std::optional<Cell> nearest_free{};
  /// The reason, for programs.
  Code code = Code::none;
  /// If every start is blocked, the first of them; or else the same of the goals; or else
  /// the first stop that is blocked.
  std::optional<Cell> blocked_end{};
  /// The rule's headings, as far as they are the cause.
  std::optional<Heading> leave{};
  std::optional<Heading> arrive{};
  /// In their place, if the rule allows several.
  Headings leave_any{};
  Headings arrive_any{};
  /// If raising one limit of the rule would open the way: which, and the least value that does.
  std::optional<OptionName> limit{};
  std::optional<double> needed{};
  /// The first stop that is blocked or cannot be reached, counted from 0.
  std::optional<std::size_t> stop{};
  /// If `Rule::tolerance` rules out a partial route: how far from a goal that would end.
  std::optional<double> shortfall{};
};

/// The enumerator's own name, such as "end_in_wall".
std::string_view name_of(Explanation::Code code);

}  // namespace gridroute

GRIDROUTE_BOUND_MEMBERS(Explanation, &Explanation::status, &Explanation::message,
                        &Explanation::blocking_zones, &Explanation::closing_clearance,
                        &Explanation::pinch, &Explanation::nearest_free);
