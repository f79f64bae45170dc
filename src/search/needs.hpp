// What a question asks of a search. Each search lists the needs that it supports, so a new need
// falls to the general search until a faster one opts in.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "base/bits.hpp"
#include "base/layers.hpp"

namespace gridroute::search {

enum class Need : std::uint8_t {
  // Of the grid.
  walls,
  costs,
  clearance,
  // Of the moves.
  four_moves,
  eight_moves,
  corner_cutting,
  // Of the objective.
  least_cost,
  fewest_bends,
  /// Of two aims, the bends come first.
  bends_first,
  bend_cost,
  // Of the ends.
  leave,
  arrive,
  nearest,
  several_ends,
  /// Several on both sides, so that the question has no single end to aim at.
  starts_and_goals,
  /// `Ends::start_costs` or `Ends::goal_costs`.
  end_costs,
  /// A zone that is not `is_octagonal`.
  irregular_zones,
  /// Of a field: the step from each cell, where the costs alone would not show it.
  hidden_steps,
  body,
  /// A diagonal step that does not count for √2; and one that `is_fine_diagonal`.
  diagonal,
  fine_diagonal,
  // Of steps that are not `is_plain`.
  sixteen_moves,
  hex_moves,
  any_angle,
  wrap,
  links,
  exits,
  slope_limits,
  slope_costs,
  /// In world units, on cells that are not square.
  spacing,
  /// Only where bends count.
  facing,
  stops,
  escape,
  /// A greatest cost, where the cost is the first aim; and where it is not, so that the best route
  /// may be too dear though another is not.
  max_cost,
  capped_cost,
};

class Needs {
 public:
  constexpr Needs() = default;
  constexpr Needs(std::initializer_list<Need> needs) {
    for (const Need need : needs) add_if(true, need);
  }

  constexpr void add_if(bool needed, Need need) { bits_ |= Word{needed} << static_cast<int>(need); }

  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool has_any(Needs others) const { return (bits_ & others.bits_) != 0; }
  constexpr bool has(Need need) const { return has_any({need}); }
  constexpr bool within(Needs supported) const { return (*this - supported).empty(); }

  /// In the order of `Need`. There must be one.
  constexpr Need first() const { return static_cast<Need>(lowest_bit(bits_)); }
  template <class Visit>
  void for_each(Visit visit) const {
    for_each_bit(bits_, [&](int bit) { visit(static_cast<Need>(bit)); });
  }

  constexpr Needs operator+(Needs others) const { return of_bits(bits_ | others.bits_); }
  constexpr Needs operator-(Needs others) const { return of_bits(bits_ & ~others.bits_); }
  friend constexpr bool operator==(Needs, Needs) = default;

 private:
  static constexpr Needs of_bits(Word bits) {
    Needs needs;
    needs.bits_ = bits;
    return needs;
  }

  Word bits_ = 0;
};

/// What any search on the bitmap supports: the free cells hold the first four, and the planner
/// turns the others into ordinary questions.
inline constexpr Needs bitmap_needs{Need::walls, Need::clearance, Need::irregular_zones,
                                    Need::body,  Need::nearest,   Need::max_cost};

/// What any search for a line at any angle supports.
inline constexpr Needs line_needs = bitmap_needs + Needs{Need::any_angle, Need::least_cost};

/// Eight moves of any kind.
inline constexpr Needs eight_move_needs{Need::eight_moves, Need::corner_cutting, Need::diagonal,
                                        Need::fine_diagonal};
/// What `SquareMoves` knows.
inline constexpr Needs square_move_needs = eight_move_needs + Needs{Need::four_moves};
/// What takes an `AnyModel`.
inline constexpr Needs any_step_needs{Need::sixteen_moves, Need::hex_moves, Need::wrap,
                                      Need::links,         Need::exits,     Need::slope_limits,
                                      Need::slope_costs,   Need::spacing};

/// The needs under which it matters in which direction a route enters a cell.
inline constexpr Needs bend_needs{Need::fewest_bends, Need::bends_first, Need::bend_cost,
                                  Need::facing};
inline constexpr Needs heading_needs{Need::leave, Need::arrive};
inline constexpr Needs direction_needs = bend_needs + heading_needs;

/// Those under which one label for each cell and direction will not do.
inline constexpr Needs journey_needs{Need::stops, Need::escape, Need::capped_cost};

/// Any number of ends on either side.
inline constexpr Needs any_ends{Need::several_ends, Need::starts_and_goals};

/// For people.
constexpr std::string_view name_of(Need need) {
  switch (need) {
    case Need::walls: return "walls";
    case Need::costs: return "costs";
    case Need::clearance: return "a clearance";
    case Need::four_moves: return "4 moves";
    case Need::eight_moves: return "8 moves";
    case Need::corner_cutting: return "corner cutting";
    case Need::least_cost: return "the least cost";
    case Need::fewest_bends: return "the fewest bends";
    case Need::bends_first: return "bends before cost";
    case Need::bend_cost: return "a bend cost";
    case Need::leave: return "a first heading";
    case Need::arrive: return "a last heading";
    case Need::nearest: return "a partial route";
    case Need::several_ends: return "several ends";
    case Need::starts_and_goals: return "several starts and several goals";
    case Need::end_costs: return "a cost for each end";
    case Need::irregular_zones: return "irregular zones";
    case Need::hidden_steps: return "steps that add nothing to a cost";
    case Need::body: return "a body";
    case Need::diagonal: return "a cost for diagonals";
    case Need::fine_diagonal: return "a fine cost for diagonals";
    case Need::sixteen_moves: return "16 moves";
    case Need::hex_moves: return "hexagons";
    case Need::any_angle: return "any angle";
    case Need::wrap: return "joined edges";
    case Need::links: return "links";
    case Need::exits: return "one-way cells";
    case Need::slope_limits: return "limits on slopes";
    case Need::slope_costs: return "slope costs";
    case Need::spacing: return "cells that are not square";
    case Need::facing: return "a heading to begin with";
    case Need::stops: return "stops";
    case Need::escape: return "an escape";
    case Need::max_cost: return "a greatest cost";
    case Need::capped_cost: return "a greatest cost beside another aim";
  }
  return {};
}

}  // namespace gridroute::search
