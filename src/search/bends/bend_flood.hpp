// Fewest bends with four moves. It floods leg by leg from the starts and from the goals, always on
// the side with the shorter front. Each bend of a best route is on some level of both, so the
// floods first meet when their levels add up to its legs. Memory: that of two `BendLevels`.
#pragma once

#include <array>
#include <optional>

#include "grid/path.hpp"
#include "search/bends/bend_levels.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

class BendFlood {
 public:
  static constexpr Needs supports =
      bitmap_needs + Needs{Need::costs, Need::four_moves, Need::fewest_bends, Need::bend_cost} +
      any_ends;

  /// No start may be a goal.
  Path find(const Tiles& tiles, Ends ends);

  /// For each of `straight_headings`, the bends that it takes to set off so: 0 to 2, and 0 for one.
  using Turns = std::array<int, 4>;
  /// A route that ends with a certain heading, and its bends beyond the fewest: 0 or 1.
  struct Arrival {
    Path path;
    int more_bends;
  };
  using Arrivals = std::array<std::optional<Arrival>, 4>;

  /// The routes between two cells for each last heading, but for those that are no better than
  /// turning at the goal. Here level k holds the cells that k bends reach.
  Arrivals find_arrivals(const Tiles& tiles, Cell start, Turns turns, Cell goal);

 private:
  BendLevels from_starts_;
  BendLevels from_goals_;
};

}  // namespace gridroute::search
