#include "search/any_angle/visibility_search.hpp"

#include <algorithm>

#include "base/cpu.hpp"

namespace gridroute::search {
namespace {

Distance in_landmark_units(double length) {
  return static_cast<Distance>(length * landmark_units_a_cell);
}

}  // namespace

/// The length of `way` is that from the start.
inline void VisibilitySearch::offer(WallCorner parent, Sightline way) {
  const WallCorner corner = way.corner();
  Label& label = labels_[corner];
  if (way.length >= label.length) return;
  if (label.length == HUGE_VAL) touched_.push_back(corner);
  label.length = way.length;
  label.parent = parent;
  if (way.onward == 0 && !label.sees_goal) return;
  const double straight = way.length + LineMetric{}(index_->graph[corner], goal_);
  if (straight >= shortest_) return;
  if (label.sees_goal) {
    shortest_ = straight;
    key_limit_ = in_landmark_units(straight) + 1;
    last_ = corner;
    return;
  }
  const Distance by_landmarks =
      in_landmark_units(way.length) + bound_(index_->landmarks[corner]) - landmark_rounding;
  const Distance key = std::max({in_landmark_units(straight), by_landmarks, queue_.floor()});
  if (key >= key_limit_) return;
  queue_.push(key, way);
  prefetch(index_->graph.after(way).data());
}

void VisibilitySearch::begin(const VisibilityIndex& index, const BitGrid& free, Cell goal) {
  // Lines seldom differ by less, so few corners are visited twice.
  constexpr int slots_a_cell = 32;
  for (const WallCorner corner : touched_) labels_[corner] = {};
  touched_.clear();
  labels_.resize(std::max<std::size_t>(labels_.size(), index.graph.size()));
  queue_.clear(in_landmark_units(1) / slots_a_cell);
  space_.look_at(free);
  index_ = &index;
  goal_ = centre_of(goal);
  bound_ = {};
  shortest_ = HUGE_VAL;
  key_limit_ = SlotQueue<Sightline>::no_limit;
  last_ = none;
}

PointPath VisibilitySearch::find(const VisibilityIndex& index, const BitGrid& free, Cell start,
                                 Cell goal, Effort& effort) {
  begin(index, free, goal);
  const VisibilityGraph& graph = index.graph;
  for (const GridPoint point : corners_around(space_, goal, effort)) {
    const WallCorner corner = graph.corners().at(point);
    labels_[corner].sees_goal = true;
    touched_.push_back(corner);
    bound_.add_approach(index.landmarks[corner], in_landmark_units(LineMetric{}(point, goal_)));
  }
  const std::span near_start = corners_around(space_, start, effort);
  run_vectorized([&] {
    for (const GridPoint point : near_start)
      offer(none, graph.sightline(free, centre_of(start), point));
    queue_.drain(key_limit_, [&](Sightline way) {
      if (way.length != labels_[way.corner()].length) return;
      effort.spend(70 + 8 * Work{way.onward});
      for (const Sightline& link : graph.after(way)) {
        prefetch(&labels_[link.corner()]);
        prefetch(&index.landmarks[link.corner()]);
      }
      for (const auto [flank, onward, length] : graph.after(way))
        offer(way.corner(), {flank, onward, way.length + length});
    });
  });
  return last_ == none ? PointPath{} : trace(start);
}

PointPath VisibilitySearch::trace(Cell start) const {
  PointPath line{goal_};
  for (WallCorner corner = last_; corner != none; corner = labels_[corner].parent)
    line.push_back(index_->graph[corner]);
  line.push_back(centre_of(start));
  std::ranges::reverse(line);
  return line;
}

}  // namespace gridroute::search
