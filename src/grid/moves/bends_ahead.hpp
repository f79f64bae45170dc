#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "grid/steps.hpp"
#include "gridroute/rule.hpp"

namespace gridroute::grid {

/// The fewest bends that a route may still need on open ground: it has to face each way in which
/// the goal lies, and end on the heading to arrive with. It never falls by more than the bends of a
/// step, so A* may use it.
class BendsAhead {
 public:
  /// The compiler makes every table, as that takes longer than a short search.
  static const BendsAhead& of(Moves moves, std::optional<Heading> arrive);

  int operator()(Heading heading, Offset to_goal) const {
    return bends_[number_of(heading)][place_of(to_goal)];
  }

 private:
  constexpr BendsAhead(Moves moves, std::optional<Heading> arrive);

  static constexpr int place_of(Offset to_goal) {
    return 3 * sign_of(to_goal.rows) + sign_of(to_goal.cols) + 4;
  }

  std::array<std::array<std::uint8_t, 9>, 8> bends_{};
};

}  // namespace gridroute::grid
