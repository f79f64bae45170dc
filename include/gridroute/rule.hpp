#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <variant>
#include <vector>

#include "gridroute/bound_members.hpp"
#include "gridroute/cell.hpp"

namespace gridroute {

/// The cells that a step may go to. A diagonal step is √2 long. `sixteen` adds the knight's steps,
/// which are √5 long and need all four cells that they cross free. `hex` has six steps, each 1
/// long. `any` takes no steps: its route is the shortest line in the plane from centre to centre.
/// That may touch blocked cells, but may not run between two of them, even where they meet at a
/// corner.
enum class Moves : std::uint8_t { four = 4, eight = 8, sixteen = 16, hex = 6, any = 255 };

/// How hexagons lie in rows and columns. `odd_r` shifts the odd rows right by half a cell, and
/// `odd_q` the odd columns down. In rows, no step heads north or south; in columns, none heads east
/// or west.
enum class Hex : std::uint8_t { odd_r, even_r, odd_q, even_q };

/// When a diagonal step may cut a corner: it needs both, one, or neither of the two cells beside it
/// free.
enum class Corners : std::uint8_t { never, one_side, always };

/// What a step costs on a grid with costs: its length times the entered cell's cost, or times the
/// mean of both cells' costs; for a knight's step, of the four that it crosses.
enum class Charge : std::uint8_t { entered, mean };

/// What makes a route the best. A second word breaks the ties of the first. With `cost_then_bends`
/// the cost is within 1e-9 (relative) of the least, and no route of the least cost has fewer bends.
enum class Minimize : std::uint8_t { cost, bends, cost_then_bends, bends_then_cost };

/// What lengths are measured in: cells, or the units of the grid's `Frame`.
enum class Units : std::uint8_t { cells, world };

/// Tobler's hiking function: 0.6 × exp(3.5 × |grade + 0.05|) seconds a metre.
struct Tobler {};

struct SlopeFactor {
  double grade = 0;
  double factor = 1;

  friend constexpr bool operator==(SlopeFactor, SlopeFactor) = default;
};
/// Factors by signed grade, in rising order of grade. They are interpolated linearly, and a grade
/// outside them is impassable.
using SlopeTable = std::vector<SlopeFactor>;

/// What multiplies the cost of a step, by its grade.
using SlopeCost = std::variant<std::monostate, Tobler, SlopeTable>;

/// How a route may move and what it should minimize. Any change of direction is one bend, and a
/// route never reverses on the spot, except at a stop.
struct Rule {
  static constexpr double unlimited = std::numeric_limits<double>::infinity();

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

  /// What a diagonal step counts for in the cost, from 1 to 2. Left out, √2.
  std::optional<double> diagonal{};
  /// For `Moves::hex`. Left out, `odd_r`.
  std::optional<Hex> hex{};

  /// Inclusive limits on one step, which need a grid with an elevation. The first two are in the
  /// units of the heights. A grade is the rise over the level distance, which is in the units of
  /// the grid's `Frame` if it has one. Its limit holds both up and down.
  double max_rise = unlimited;
  double max_drop = unlimited;
  double max_grade = unlimited;
  SlopeCost slope_cost{};

  /// Stops, in order. The route is the best as a whole. It may reverse at a stop, for two bends.
  std::vector<Cell> via{};
  /// The heading before the first step. Setting off in another is one bend, or in the opposite two.
  std::optional<Heading> facing{};
  /// The first step may have any of these directions, as well as that of `leave`.
  Headings leave_any{};
  /// The same for the last step and `arrive`.
  Headings arrive_any{};
  /// A dearer route counts as none.
  double max_cost = unlimited;
  /// With `nearest`, how far from a goal a partial route may end.
  double tolerance = unlimited;
  /// So much of the route's beginning, and of its end, may lie in cells that only the clearance or
  /// a zone blocks. The least such length comes before what `minimize` says.
  double escape = 0;
  /// Straightens the best route wherever that makes it neither dearer nor longer. The cost is then
  /// taken along the line, through each cell that it crosses. The result need not be the best line.
  bool smooth = false;

  /// Whether the route is a line at any angle.
  constexpr bool gives_line() const { return moves == Moves::any || smooth; }
  /// What a step is charged by. Along a line, that is the mean of its cells.
  constexpr Charge step_charge() const { return smooth ? Charge::mean : charge; }
  /// The directions that the first step may have, and the last; empty for any.
  constexpr Headings leaves() const { return leave ? leave_any | Headings{*leave} : leave_any; }
  constexpr Headings arrives() const {
    return arrive ? arrive_any | Headings{*arrive} : arrive_any;
  }
};

}  // namespace gridroute

GRIDROUTE_BOUND_MEMBERS(Rule, &Rule::moves, &Rule::corners, &Rule::charge, &Rule::minimize,
                        &Rule::bend_cost, &Rule::leave, &Rule::arrive, &Rule::nearest,
                        &Rule::units);
