// The goals of a line at any angle: which of them lie in a stretch of a row, and how far they are.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "grid/window.hpp"
#include "index/visibility/cone.hpp"

namespace gridroute::search {

class GoalCentres {
 public:
  /// With no goals, a line may end anywhere.
  void reset(std::span<const Cell> goals, LineMetric metric);

  const Window& window() const { return window_; }

  /// The one among these cells that is nearest to `from`. They all lie to one side of it.
  std::optional<Cell> nearest_in(int row, Span cols, GridPoint from) const;

  /// No line from `from` to a goal is shorter.
  double bound(GridPoint from) const {
    double least = discs_.empty() ? 0 : HUGE_VAL;
    for (const Disc& disc : discs_)
      least = std::min(least, metric_(from, disc.centre) - disc.radius);
    return std::max(least, 0.0);
  }
  /// The same for one that first follows a cone.
  double bound(const Cone& cone, GridPoint apex, Offset quadrant) const;

 private:
  /// It holds some of the goals. Where they are few, each has its own.
  struct Disc {
    GridPoint centre;
    double radius;
  };

  void cover(std::span<Cell> goals, int discs);

  LineMetric metric_;
  /// Row by row.
  std::vector<Cell> goals_;
  Window window_;
  std::vector<Disc> discs_;
};

}  // namespace gridroute::search
