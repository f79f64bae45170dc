#pragma once

#include <cstdint>
#include <optional>

#include "gridroute/cell.hpp"

namespace gridroute {

/// The neighbours that a step may go to. A diagonal step is √2 long.
enum class Moves : std::uint8_t { four = 4, eight = 8 };

/// When a diagonal step may cut a corner: it needs both, one, or neither of the two cells beside it
/// free.
enum class Corners : std::uint8_t { never, one_side, always };

/// What a step costs on a grid with costs: its length times the entered cell's cost, or times the
/// mean of both cells' costs.
enum class Charge : std::uint8_t { entered, mean };

/// What makes a route the best. A second word breaks the ties of the first. With `cost_then_bends`
/// the cost is within 1e-9 (relative) of the least, and no route of the least cost has fewer bends.
enum class Minimize : std::uint8_t { cost, bends, cost_then_bends, bends_then_cost };

/// What lengths are measured in: cells, or the units of the grid's `Frame`.
enum class Units : std::uint8_t { cells, world };

/// How a route may move and what it should minimize. Any change of direction is one bend, and a
/// route never reverses on the spot.
struct Rule {
  Moves moves = Moves::four;
  Corners corners = Corners::never;
  Charge charge = Charge::entered;
  Minimize minimize = Minimize::cost;
  /// Added to the cost for each bend. Finite and not negative.
  double bend_cost = 0;
  /// The direction of the first step. To obey it a route may cross itself or pass through its ends.
  std::optional<Heading> leave{};
  /// The direction of the last step.
  std::optional<Heading> arrive{};
  /// If no goal can be reached, go to the reachable cell nearest one (Euclidean; ties by cost).
  bool nearest = false;
  /// The units of step lengths, and so of the route's length and cost.
  Units units = Units::cells;
};

}  // namespace gridroute
