#include "grid/goal_boxes.hpp"

#include <numeric>

namespace gridroute::grid {

void GoalBoxes::split(std::span<const Cell> goals) {
  // A smaller box is hardly worse to aim at than its goals.
  constexpr int shortest_split = 8;
  const auto longest_side = [](Window box) { return std::max(box.shape().rows, box.shape().cols); };
  while (count_ < boxes_.size()) {
    Window& longest = *std::ranges::max_element(std::span(boxes_).first(count_), {}, longest_side);
    if (longest_side(longest) < shortest_split) return;
    const Window whole = longest;
    const bool by_rows = whole.shape().rows > whole.shape().cols;
    const Span side = by_rows ? whole.rows : whole.cols;
    const int middle = std::midpoint(side.first, side.last);
    Window& added = boxes_[count_++];
    longest = {};
    for (const Cell goal : goals) {
      if (!whole.contains(goal)) continue;
      ((by_rows ? goal.row : goal.col) <= middle ? longest : added).include(goal);
    }
  }
}

}  // namespace gridroute::grid
