#include "search/bends/tracks.hpp"

#include <algorithm>

#include "grid/moves/move_table.hpp"
#include "index/lines.hpp"

namespace gridroute::search {
namespace {

/// Whether a route that must step from `end` towards `heading` can turn round right there, in a
/// free block of 2×2 cells.
bool has_room_to_turn(const BitGrid& free, Cell end, Heading heading) {
  const Cell next = end + step_of(heading);
  const auto free_beside = [&](int eighths) {
    const Offset aside = step_of(turned(heading, eighths));
    return free[end + aside] && free[next + aside];
  };
  return !free[next] || free_beside(2) || free_beside(-2);
}

bool have_room_to_turn(const BitGrid& free, std::span<const Cell> ends, Headings headings) {
  return std::ranges::all_of(straight_headings, [&](Heading heading) {
    const auto has_room = [&](Cell end) { return has_room_to_turn(free, end, heading); };
    return !headings.contains(heading) || std::ranges::all_of(ends, has_room);
  });
}

bool all_have_room_to_turn(const BitGrid& free, const Rule& rule, Ends ends) {
  if (rule.leaves().empty() && rule.arrives().empty()) return true;
  // Ends that share a block may need it circled in opposite senses.
  const bool apart = ends.one_each() && chebyshev(ends.starts[0], ends.goals[0]) > 2;
  if (!rule.leaves().empty() && !rule.arrives().empty() && !apart) return false;
  return have_room_to_turn(free, ends.starts, rule.leaves()) &&
         have_room_to_turn(free, ends.goals, opposite(rule.arrives()));
}

BitGrid positions_near(Ends ends, std::span<const Cell> stops, int Cell::* position, int count,
                       int margin) {
  BitGrid near({1, count});
  for (const std::span<const Cell> cells : {ends.starts, stops, ends.goals}) {
    for (const Cell cell : cells) {
      near.set(
          0, {std::max(cell.*position - margin, 0), std::min(cell.*position + margin, count - 1)});
    }
  }
  return near;
}

template <int way>
int steps_to_mark(const Word* free, const Word* marks, const Word* more_marks, int position) {
  using Scan = LineScan<way>;
  const int steps = Scan::steps_to_stop(position, max_side, [&](int at) {
    return ~Scan::from(free, at) | Scan::from(marks, at) | Scan::from(more_marks, at);
  });
  return (cells_from(free, position + way * steps) & 1) != 0 ? steps : 0;
}

}  // namespace

void Tracks::reset(const IndexedGrid& grid, const Rule& rule, Ends ends) {
  free_ = {&grid.free(), &grid.free_columns()};
  // A route that cannot turn round at its end does so where its passage opens, beside a corner.
  const bool roomy = all_have_room_to_turn(grid.free(), rule, ends);
  walls_ = &grid.wall_tracks(roomy ? TrackMargin::none : TrackMargin::one_cell);
  const int margin = rule.leaves().empty() && rule.arrives().empty() ? 0 : 2;
  near_ends_ = {positions_near(ends, rule.via, &Cell::col, grid.shape.cols, margin),
                positions_near(ends, rule.via, &Cell::row, grid.shape.rows, margin)};
}

int Tracks::steps_to_crossing(Cell cell, Offset step) const {
  const int axis = step.rows == 0 ? 0 : 1;
  const auto [line, position] = axis == 0 ? cell : Cell{cell.col, cell.row};
  const auto scan = step.rows + step.cols > 0 ? steps_to_mark<1> : steps_to_mark<-1>;
  return scan(free_[axis]->row(line), walls_->crossings[axis].row(line), near_ends_[axis]->row(0),
              position);
}

}  // namespace gridroute::search
