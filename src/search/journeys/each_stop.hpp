// Unless bends count, a route through stops is a chain of routes from each to the next.
#pragma once

#include <optional>
#include <span>

#include "search/find_path.hpp"
#include "search/needs.hpp"

namespace gridroute::search {

inline constexpr Needs each_stop_supports =
    bitmap_needs + any_ends + square_move_needs + any_step_needs + heading_needs +
    Needs{Need::costs, Need::least_cost, Need::stops, Need::escape, Need::any_angle};

/// The question of getting from one stop to the next.
struct Stretch {
  Rule rule;
  Ends ends;
};

/// Stretch i leads to stop i, and the last to a goal.
class Stretches {
 public:
  /// `rule` and the lists of `ends` must outlive this and its stretches.
  Stretches(const Rule& rule, Ends ends);

  std::size_t size() const { return stops_.size() + 1; }
  Stretch operator[](std::size_t number) const;

 private:
  Rule without_stops_;
  std::span<const Cell> stops_;
  Ends ends_;
};

/// Whether a route may get between one of `ends` and `stop` within `length`.
bool may_lie_within(double length, std::span<const Cell> ends, Cell stop, const IndexedGrid& grid,
                    const Rule& rule);

/// Whether the stretches are independent of each other, as long as no more than `escaped` is. They
/// are not if a heading or an escape of the ends could reach past a stop.
bool splits_at_stops(const IndexedGrid& grid, const Rule& rule, Ends ends, Escape escaped);

/// Gives nothing unless they are.
std::optional<Course> course_by_each_stop(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                          const FindCourse& find);

}  // namespace gridroute::search
