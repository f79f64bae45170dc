#include "search/journeys/each_stop.hpp"

#include <algorithm>

#include "base/effort.hpp"

namespace gridroute::search {

bool may_lie_within(double length, std::span<const Cell> ends, Cell stop, const IndexedGrid& grid,
                    const Rule& rule) {
  if (length == 0 || ends.empty()) return false;
  const Lattice lattice = grid.lattice(rule);
  const auto is_near = [&](Cell end) { return lattice.distance(end, stop) <= length * (1 + 1e-6); };
  return grid.links || std::ranges::any_of(ends, is_near);
}

Stretches::Stretches(const Rule& rule, Ends ends)
    : without_stops_(rule), stops_(rule.via), ends_(ends) {
  without_stops_.via.clear();
}

Stretch Stretches::operator[](std::size_t number) const {
  const bool first = number == 0;
  const bool last = number == stops_.size();
  Rule rule = with_headings(without_stops_, first ? without_stops_.leaves() : Headings{},
                            last ? without_stops_.arrives() : Headings{});
  if (!first) rule.facing.reset();
  return {std::move(rule),
          {.starts = first ? ends_.starts : stops_.subspan(number - 1, 1),
           .goals = last ? ends_.goals : stops_.subspan(number, 1),
           .escape = {first ? ends_.escape.head : 0, last ? ends_.escape.tail : 0}}};
}

bool splits_at_stops(const IndexedGrid& grid, const Rule& rule, Ends ends, Escape escaped) {
  const auto holds = [](std::span<const Cell> cells, Cell cell) {
    return std::ranges::find(cells, cell) != cells.end();
  };
  // An escape that takes in a stop is at least as long as the way to it, so it cannot be the least
  // unless that is within the whole.
  const double whole = escaped.head + escaped.tail;
  return std::ranges::all_of(rule.via, [&](Cell stop) { return grid.free()[stop]; }) &&
         (rule.leaves().empty() || !holds(ends.starts, rule.via.front())) &&
         (rule.arrives().empty() || !holds(ends.goals, rule.via.back())) &&
         !may_lie_within(std::min(whole, ends.escape.head), ends.starts, rule.via.front(), grid,
                         rule) &&
         !may_lie_within(std::min(whole, ends.escape.tail), ends.goals, rule.via.back(), grid,
                         rule);
}

std::optional<Course> course_by_each_stop(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                          const FindCourse& find) {
  if (!splits_at_stops(grid, rule, ends, {})) return std::nullopt;
  const Lattice lattice = grid.lattice(rule);
  std::optional<CourseBuilder> builder;
  const Stretches stretches(rule, ends);
  for (std::size_t number = 0; number < stretches.size(); ++number) {
    check_deadline();
    const Stretch stretch = stretches[number];
    const Course part = find(grid, stretch.rule, stretch.ends);
    if (part.empty())
      return splits_at_stops(grid, rule, ends, ends.escape) ? std::optional(part) : std::nullopt;
    if (!builder) builder.emplace(lattice, part.waypoints.front());
    builder->follow(part);
    builder->stop();
  }
  Course whole = std::move(*builder).finish();
  return splits_at_stops(grid, rule, ends, whole.escaped) ? std::optional(std::move(whole))
                                                          : std::nullopt;
}

}  // namespace gridroute::search
