// `BendFlood` from a start that faces some way, to a goal from which the route goes on.
#include <utility>

#include "search/bends/bend_flood.hpp"

namespace gridroute::search {

BendFlood::Arrivals BendFlood::find_arrivals(const Tiles& tiles, Cell start, Turns turns,
                                             Cell goal) {
  Effort effort;
  forget(tiles);
  const auto is_free = [&](Cell cell) {
    return (tiles[tiles.index_of(cell)] & tile_bit(cell)) != 0;
  };
  for (const Heading heading : straight_headings) {
    const int its_turns = turns[number_of(heading) / 2];
    if (its_turns > 0) add_seed(tiles, start, its_turns, axis_of(heading));
    for (Cell cell = start; its_turns == 0 && is_free(cell); cell = cell + step_of(heading)) {
      effort.spend(4);
      add_start(tiles, cell);
      if (cell != start) add_seed(tiles, cell, 1, axis_of(turned(heading, 2)));
    }
  }
  std::int64_t level = 0;
  while (code_at(tiles, goal) == 0) {
    if (!flood_level(tiles, ++level, effort)) return {};
  }
  Arrivals arrivals;
  for (const Heading heading : straight_headings)
    arrivals[number_of(heading) / 2] = arrival(tiles, {start, turns}, goal, level, heading);
  return arrivals;
}

/// Where a leg of this level begins, if one with this heading can end at `end`.
std::optional<Cell> BendFlood::leg_start(const Tiles& tiles, Departure from, Cell end,
                                         std::int64_t level, Heading heading) const {
  Cell cell = end;
  while (cell != from.start && code_at(tiles, cell) == level_code(level))
    cell = cell - step_of(heading);
  const bool fits = cell == from.start ? from.turns[number_of(heading) / 2] == level
                                       : level > 0 && code_at(tiles, cell) == level_code(level - 1);
  return fits ? std::optional(cell) : std::nullopt;
}

/// Empty unless its last leg can have this heading.
Path BendFlood::path_to(const Tiles& tiles, Departure from, Cell end, std::int64_t level,
                        Heading heading) const {
  Path path{end};
  for (std::optional<Cell> before = leg_start(tiles, from, end, level, heading); before;) {
    path.push_back(*before);
    if (*before == from.start) return reversed(std::move(path));
    heading = turned(heading, 2);
    before = leg_start(tiles, from, path.back(), --level, heading);
    if (!before) before = leg_start(tiles, from, path.back(), level, opposite(heading));
  }
  return {};
}

std::optional<BendFlood::Arrival> BendFlood::arrival(const Tiles& tiles, Departure from, Cell goal,
                                                     std::int64_t level, Heading heading) const {
  if (Path path = path_to(tiles, from, goal, level, heading); !path.empty())
    return Arrival{std::move(path), 0};
  // Another leg of the goal's own level may cross the line behind it.
  const Heading across = turned(heading, 2);
  for (Cell cell = goal - step_of(heading); code_at(tiles, cell) == level_code(level);
       cell = cell - step_of(heading)) {
    if ((marks_[tiles.index_of(cell)].flooded[axis_of(across)] & tile_bit(cell)) == 0) continue;
    for (const Heading way : {across, opposite(across)}) {
      Path path = path_to(tiles, from, cell, level, way);
      if (path.empty()) continue;
      path.push_back(goal);
      return Arrival{std::move(path), 1};
    }
  }
  return std::nullopt;
}

}  // namespace gridroute::search
