#include "search/bends/bend_flood.hpp"

#include <span>

namespace gridroute::search {
namespace {

void begin_at(std::span<const Cell> ends, const Tiles& tiles, BendLevels& levels) {
  levels.begin(tiles);
  for (const Cell end : ends) {
    levels.add_start(end);
    levels.add_seed(end, 1, BendLevels::along_rows);
    levels.add_seed(end, 1, BendLevels::along_columns);
  }
}

/// The nearest cell of the level before that is in sight of `end`. The cells between are on the
/// same level as `end`.
Cell nearest_leg_start(const BendLevels& levels, Cell end, std::int64_t level) {
  Cell nearest = end;
  for (const Heading heading : straight_headings) {
    Cell cell = end;
    while (levels.is_on(level, cell)) cell = cell + step_of(heading);
    const bool nearer = nearest == end || manhattan(end, cell) < manhattan(end, nearest);
    if (levels.is_on(level - 1, cell) && nearer) nearest = cell;
  }
  return nearest;
}

/// Goes on from the path's last cell, which is on the last level, down to level 0.
Path walked_down(const BendLevels& levels, Path path) {
  for (std::int64_t level = levels.level(); level > 0; --level)
    path.push_back(nearest_leg_start(levels, path.back(), level));
  return path;
}

}  // namespace

Path BendFlood::find(const Tiles& tiles, Ends ends) {
  Effort effort;
  begin_at(ends.starts, tiles, from_starts_);
  begin_at(ends.goals, tiles, from_goals_);
  for (;;) {
    const bool forwards = from_starts_.front() <= from_goals_.front();
    BendLevels& side = forwards ? from_starts_ : from_goals_;
    if (!side.advance(effort)) return {};
    if (const auto meeting = side.meeting_with(forwards ? from_goals_ : from_starts_))
      return walked_down(from_goals_, reversed(walked_down(from_starts_, {*meeting})));
  }
}

}  // namespace gridroute::search
