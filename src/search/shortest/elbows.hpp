// Elbows, the shortest ways across open ground that have at most one bend, and the tidying of
// longer routes with them. With eight moves one leg of an elbow is diagonal.
#pragma once

#include <array>
#include <optional>

#include "grid/bit_grid.hpp"
#include "grid/path.hpp"
#include "gridroute/rule.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

inline constexpr Needs elbow_supports =
    bitmap_needs + square_move_needs +
    Needs{Need::least_cost, Need::fewest_bends, Need::bends_first, Need::bend_cost};

/// With several ends on one side, a farther one might be reached without a bend.
inline constexpr Needs nearest_elbow_supports =
    bitmap_needs + square_move_needs + Needs{Need::least_cost, Need::several_ends, Need::end_costs};

inline constexpr Needs tidying_supports = bitmap_needs + any_ends + heading_needs +
                                          square_move_needs +
                                          Needs{Need::least_cost, Need::end_costs};

/// Where the two elbows between two cells bend. If one sets out with the step `came`, it is first.
inline std::array<Cell, 2> elbow_bends(Moves moves, Cell from, Cell to, Offset came) {
  const Cell bend = moves == Moves::four ? Cell{from.row, to.col} : end_of_diagonal(from, to);
  const Cell other = to - (bend - from);
  return step_towards(from, other) == came ? std::array{other, bend} : std::array{bend, other};
}

/// An elbow between two free cells; nothing if neither is free. It is the best under every order of
/// cost and bends on a grid without costs.
std::optional<Path> find_elbow(const BitGrid& free, const Rule& rule, Cell start, Cell goal);

/// The same for one goal, from the start that is the nearest across open ground.
std::optional<Path> find_elbow(const BitGrid& free, const Rule& rule, Ends ends);

/// The length of the shortest route of at most one bend between two free cells, be it an elbow or
/// longer; infinite if there is none.
double shortest_by_two_legs(const BitGrid& free, const Rule& rule, Cell start, Cell goal);

/// A staircase has at least two bends.
inline bool may_have_staircases(const Path& path) { return path.size() >= 4; }

/// Replaces staircases in a shortest route by elbows where those are free. The length stays the
/// same, the rule's headings are kept, and bends only go. Time: about the route's length times its
/// logarithm.
Path tidied(const BitGrid& free, const Rule& rule, const Path& path);

}  // namespace gridroute::search
