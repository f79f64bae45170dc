#include "index/corners/tidy_path.hpp"

#include <algorithm>

namespace gridroute::index {

void TidyPath::begin(const CornerFinder& finder, Cell start) {
  finder_ = &finder;
  waypoints_.assign(1, start);
}

[[GRIDROUTE_FLATTEN]] bool TidyPath::add_leg(Cell to) {
  if (to == waypoints_.back()) return true;
  extend(waypoints_, to);
  for (bool is_calm = true;; is_calm = false) {
    const std::size_t last = waypoints_.size() - 1;
    if (last < 3 || step_before(last) != step_before(last - 2)) return is_calm;
    if (!flips(last - 1) && !flips(last - 2)) return is_calm;
    const std::array moved{waypoints_[last - 2], waypoints_[last - 1], to};
    waypoints_.resize(last - 2);
    for (const Cell cell : moved) extend(waypoints_, cell);
  }
}

/// Exchanges the legs before and after a waypoint, if that is free.
bool TidyPath::flips(std::size_t bend) {
  const Cell from = waypoints_[bend - 1];
  const Cell to = waypoints_[bend + 1];
  // With eight moves, a shortest route turns by a right angle only where a wall forces it to.
  if (finder_->moves() != Moves::four &&
      is_diagonal(waypoints_[bend] - from) == is_diagonal(to - waypoints_[bend]))
    return false;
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
