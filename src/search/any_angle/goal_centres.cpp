#include "search/any_angle/goal_centres.hpp"

#include <numeric>

#include "base/effort.hpp"

namespace gridroute::search {

void GoalCentres::reset(std::span<const Cell> goals, LineMetric metric) {
  constexpr int most_discs = 16;
  metric_ = metric;
  goals_.assign(goals.begin(), goals.end());
  window_ = Window::around(goals);
  discs_.clear();
  if (!goals.empty()) cover(goals_, most_discs);
  Effort effort;
  std::ranges::sort(goals_, effort.comparing());
}

/// Halves the goals across their longer side until each part may have a disc.
void GoalCentres::cover(std::span<Cell> goals, int discs) {
  const auto [rows, cols] = Window::around(goals);
  if (discs == 1 || goals.size() == 1) {
    const GridPoint centre =
        centre_of({std::midpoint(rows.first, rows.last), std::midpoint(cols.first, cols.last)});
    discs_.push_back({centre, metric_(centre, centre_of({rows.last, cols.last}))});
    return;
  }
  check_deadline();
  const std::size_t half = goals.size() / 2;
  const bool is_tall = rows.last - rows.first > cols.last - cols.first;
  std::ranges::nth_element(goals, goals.begin() + std::ssize(goals) / 2, {}, [is_tall](Cell goal) {
    return is_tall ? goal : Cell{goal.col, goal.row};
  });
  cover(goals.first(half), discs / 2);
  cover(goals.subspan(half), discs / 2);
}

std::optional<Cell> GoalCentres::nearest_in(int row, Span cols, GridPoint from) const {
  const int col = std::clamp(from.col / 2, cols.first, cols.last);
  // The cells lie in one quadrant, so the nearest goal is the first from one end or the other.
  const auto next = std::ranges::lower_bound(goals_, Cell{row, col + int{col != cols.first}});
  if (col == cols.first ? next == goals_.end() : next == goals_.begin()) return std::nullopt;
  const Cell goal = col == cols.first ? *next : *std::prev(next);
  return goal.row == row && cols.contains(goal.col) ? std::optional(goal) : std::nullopt;
}

double GoalCentres::bound(const Cone& cone, GridPoint apex, Offset quadrant) const {
  if (discs_.empty()) return metric_.across(2 * cone.line - 1, 0);
  double least = HUGE_VAL;
  for (const auto [centre, radius] : discs_)
    least = std::min(least, least_way_through(cone, apex, quadrant, centre, metric_) - radius);
  return least;
}

}  // namespace gridroute::search
