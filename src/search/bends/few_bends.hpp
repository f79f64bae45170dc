// Round a single obstacle, the shortest route mostly has as few bends as any route could. It is
// then the best under every order of cost and bends, and no search by direction is needed.
#pragma once

#include <cmath>
#include <optional>

#include "grid/moves/octile.hpp"
#include "search/find_path.hpp"
#include "search/shortest/elbows.hpp"

namespace gridroute::search {

inline constexpr Needs few_bends_support = elbow_supports;

/// For one start and one goal that no elbow joins. Gives nothing unless it can tell.
inline std::optional<Path> shortest_of_few_bends(const BitGrid& free, const Rule& rule, Ends ends,
                                                 const FindPath& find) {
  const Path path = find(shortest_by_the_moves_of(rule), ends);
  constexpr std::size_t with_two_bends = 4;
  if (path.size() != with_two_bends)
    return path.size() < with_two_bends ? std::optional(path) : std::nullopt;
  const double with_one_bend = shortest_by_two_legs(free, rule, path.front(), path.back());
  const bool bends_only_break_ties =
      rule.minimize == Minimize::cost_then_bends && rule.bend_cost == 0;
  const bool wins = bends_only_break_ties
                        ? with_one_bend > length_of(path, rule) * (1 + cost_tolerance)
                        : std::isinf(with_one_bend);
  return wins ? std::optional(path) : std::nullopt;
}

}  // namespace gridroute::search
