#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "base/compiler.hpp"
#include "grid/window.hpp"

namespace gridroute::grid {

/// A few boxes that hold all the goals, for a heuristic to aim at. One box round far-flung goals
/// would say nothing of the ground between them.
class GoalBoxes {
 public:
  /// For at least one goal.
  explicit GoalBoxes(std::span<const Cell> goals) : boxes_{Window::around(goals)} {
    if (goals.size() > 1) split(goals);
  }

  /// The least that `bound` gives for the shortest move from `cell` into any box.
  template <class Bound>
  [[GRIDROUTE_INLINE]] auto least(Cell cell, Bound bound) const {
    auto least = bound(boxes_[0].offset_from(cell));
    for (std::size_t i = 1; i < count_; ++i)
      least = std::min(least, bound(boxes_[i].offset_from(cell)));
    return least;
  }

  std::span<const Window> boxes() const { return {boxes_.data(), count_}; }

 private:
  /// Halves the longest box, again and again.
  void split(std::span<const Cell> goals);

  std::array<Window, 4> boxes_;
  std::size_t count_ = 1;
};

}  // namespace gridroute::grid
