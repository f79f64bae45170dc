// From the searches at any angle to a course.
#pragma once

#include <optional>

#include "grid/course.hpp"
#include "grid/lines/plain_view.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

/// The course of a line that has a point at each wall corner that it touches along a grid line. Of
/// those points it keeps the bends.
Course course_along(const BitGrid& free, PointPath line);

inline constexpr Needs straight_line_supports = line_needs + Needs{Need::spacing};

/// Nothing if the ends are not in plain view of each other.
inline std::optional<PointPath> straight_line(const BitGrid& free, Cell start, Cell goal) {
  if (!is_in_plain_view(free, start, goal)) return std::nullopt;
  return PointPath{centre_of(start), centre_of(goal)};
}

/// The shortest of the lines that `find` gives from each start to each goal, on square cells.
template <class Find>
PointPath line_by_each_pair(const BitGrid& free, Ends ends, Find find) {
  if (ends.one_each()) return find(ends.starts[0], ends.goals[0]);
  PointPath shortest;
  double least = HUGE_VAL;
  for (const Cell start : ends.starts) {
    for (const Cell goal : ends.goals) {
      if (LineMetric{}(centre_of(start), centre_of(goal)) >= least) continue;
      std::optional<PointPath> line = straight_line(free, start, goal);
      if (!line) line = find(start, goal);
      const double length = LineMetric{}(*line);
      if (line->empty() || length >= least) continue;
      least = length;
      shortest = std::move(*line);
    }
  }
  return shortest;
}

}  // namespace gridroute::search
