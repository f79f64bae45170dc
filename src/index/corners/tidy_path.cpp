#include "index/corners/tidy_path.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace gridroute::index {

void TidyPath::begin(const CornerFinder& finder, Cell start) {
  finder_ = &finder;
  waypoints_.assign(1, start);
}

[[GRIDROUTE_FLATTEN]] bool TidyPath::add_leg(Cell to) {
  if (to == waypoints_.back()) return true;
  extend(waypoints_, to);
  for (bool is_calm = true;; is_calm = false) {
    if (!ends_in_a_stair()) return is_calm;
    const std::size_t last = waypoints_.size() - 1;
    if (!flips(last - 1) && !flips(last - 2)) return is_calm;
    const std::array moved{waypoints_[last - 2], waypoints_[last - 1], to};
    waypoints_.resize(last - 2);
    for (const Cell cell : moved) extend(waypoints_, cell);
  }
}

/// Whether the last three legs keep to two neighbouring headings. At a sharper turn, an exchange
/// could lead off the grid.
bool TidyPath::ends_in_a_stair() const {
  const std::size_t last = waypoints_.size() - 1;
  if (last < 3 || step_before(last) != step_before(last - 2)) return false;
  const Offset outer = step_before(last);
  const Offset inner = step_before(last - 1);
  // The dot product is 0 at a right angle, and 1 at half of one.
  return outer.rows * inner.rows + outer.cols * inner.cols ==
         (finder_->moves() == Moves::four ? 0 : 1);
}

/// Exchanges the legs before and after a waypoint, if that is free.
bool TidyPath::flips(std::size_t bend) {
  const Cell from = waypoints_[bend - 1];
  const Cell to = waypoints_[bend + 1];
  const Cell other = from + (to - waypoints_[bend]);
  if (!finder_->has_elbow(from, other, to)) return false;
  waypoints_[bend] = other;
  return true;
}

void TidyPath::add_way(Cell to, bool backwards) {
  const Cell from = waypoints_.back();
  finder_->trace_back(backwards ? to : from, backwards ? from : to, way_, scratch_);
  if (!backwards) std::ranges::reverse(way_);
  for (const Cell cell : std::span(way_).subspan(1)) add_leg(cell);
}

}  // namespace gridroute::index
