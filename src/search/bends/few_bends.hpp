// Round a single obstacle, the shortest route mostly has as few bends as any route could. It is
// then the best under every order of cost and bends, and no search by direction is needed.
#pragma once

#include <optional>

#include "search/find_path.hpp"
#include "search/shortest/elbows.hpp"

namespace gridroute::search {

inline constexpr Needs few_bends_support = elbow_supports;

/// For one start and one goal that no elbow joins. Gives nothing unless it can tell.
inline std::optional<Path> shortest_of_few_bends(const BitGrid& free, const Rule& rule, Ends ends,
                                                 const FindPath& find) {
  const Path path = find({.moves = rule.moves, .corners = rule.corners}, ends);
  const std::ptrdiff_t bends = std::ssize(path) - 2;
  const bool fewest =
      bends < 2 || (bends == 2 && !joined_by_two_legs(free, rule, path[0], path[3]));
  return fewest ? std::optional(path) : std::nullopt;
}

}  // namespace gridroute::search
