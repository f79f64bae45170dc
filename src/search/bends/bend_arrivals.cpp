// `BendFlood` from a start that faces some way, to a goal from which the route goes on.
#include <utility>

#include "search/bends/bend_flood.hpp"

namespace gridroute::search {
namespace {

/// Reads routes off a flood that has just reached their goal.
struct ArrivalTracer {
  const BendLevels& levels;
  Cell start;
  BendFlood::Turns turns;

  /// Where a leg of this level begins, if one with this heading can end at `end`.
  std::optional<Cell> leg_start(Cell end, std::int64_t level, Heading heading) const {
    Cell cell = end;
    while (cell != start && levels.is_on(level, cell)) cell = cell - step_of(heading);
    const bool fits = cell == start ? turns[number_of(heading) / 2] == level
                                    : level > 0 && levels.is_on(level - 1, cell);
    return fits ? std::optional(cell) : std::nullopt;
  }

  /// Empty unless its last leg can have this heading.
  Path path_to(Cell end, Heading heading) const {
    Path path{end};
    std::int64_t level = levels.level();
    for (std::optional<Cell> before = leg_start(end, level, heading); before;) {
      path.push_back(*before);
      if (*before == start) return reversed(std::move(path));
      heading = turned(heading, 2);
      before = leg_start(path.back(), --level, heading);
      if (!before) before = leg_start(path.back(), level, opposite(heading));
    }
    return {};
  }

  std::optional<BendFlood::Arrival> arrival(Cell goal, Heading heading) const {
    if (Path path = path_to(goal, heading); !path.empty())
      return BendFlood::Arrival{std::move(path), 0};
    // Another leg of the goal's own level may cross the line behind it.
    const Heading across = turned(heading, 2);
    for (Cell cell = goal - step_of(heading); levels.is_on(levels.level(), cell);
         cell = cell - step_of(heading)) {
      if (!levels.is_flooded(cell, BendLevels::axis_of(across))) continue;
      for (const Heading way : {across, opposite(across)}) {
        Path path = path_to(cell, way);
        if (path.empty()) continue;
        path.push_back(goal);
        return BendFlood::Arrival{std::move(path), 1};
      }
    }
    return std::nullopt;
  }
};

}  // namespace

BendFlood::Arrivals BendFlood::find_arrivals(const Tiles& tiles, Cell start, Turns turns,
                                             Cell goal) {
  Effort effort;
  BendLevels& levels = from_starts_;
  levels.begin(tiles);
  const auto is_free = [&](Cell cell) {
    return (tiles[tiles.index_of(cell)] & tile_bit(cell)) != 0;
  };
  for (const Heading heading : straight_headings) {
    const int its_turns = turns[number_of(heading) / 2];
    if (its_turns > 0) levels.add_seed(start, its_turns, BendLevels::axis_of(heading));
    for (Cell cell = start; its_turns == 0 && is_free(cell); cell = cell + step_of(heading)) {
      effort.spend(4);
      levels.add_start(cell);
      if (cell != start) levels.add_seed(cell, 1, BendLevels::axis_of(turned(heading, 2)));
    }
  }
  while (!levels.has_reached(goal)) {
    if (!levels.advance(effort)) return {};
  }
  const ArrivalTracer tracer{levels, start, turns};
  Arrivals arrivals;
  for (const Heading heading : straight_headings)
    arrivals[number_of(heading) / 2] = tracer.arrival(goal, heading);
  return arrivals;
}

}  // namespace gridroute::search
