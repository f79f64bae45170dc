#include "search/shortest/corner_search.hpp"

#include "base/cpu.hpp"
#include "base/effort.hpp"

namespace gridroute::search {

inline void CornerSearch::offer(Corner parent, Distance distance, CornerLink link) {
  Label& label = labels_[link.to];
  distance += link.length;
  if (distance >= label.distance) return;
  const CornerGraph& graph = index_->graph;
  const Distance left =
      std::max(graph.octile()(goal_ - graph[link.to]), bound_(index_->landmarks[link.to]));
  queue_.push(distance + left, link.to);
  prefetch(graph.onward(link.to, link.way).data());
  label.distance = distance;
  label.parent = parent;
  label.way = static_cast<std::int8_t>(link.way);
  label.waiting = true;
}

inline void CornerSearch::settle(Corner corner) {
  const CornerGraph& graph = index_->graph;
  Label& label = labels_[corner];
  if (!std::exchange(label.waiting, false)) return;
  const Distance distance = label.distance;
  if (label.sees_goal) {
    for (const CornerLink link : ends_.goal().links()) {
      if (link.to != corner || distance + link.length >= shortest_) continue;
      shortest_ = distance + link.length;
      last_ = corner;
    }
    if (shortest_ <= distance + graph.octile()(goal_ - graph[corner])) return;
  }
  const std::span links = graph.onward(corner, label.way);
  for (const CornerLink link : links) {
    prefetch(&labels_[link.to]);
    prefetch(&index_->landmarks[link.to]);
  }
  for (const CornerLink link : links) offer(corner, distance, link);
}

inline void CornerSearch::begin(const CornerIndex& index, Cell start, Cell goal) {
  // Routes seldom differ by less, so few corners are visited twice.
  constexpr int slots_a_step = 32;
  const CornerGraph& graph = index.graph;
  queue_.recall([this](Corner corner) { labels_[corner] = {}; });
  queue_.clear(graph.octile().straight / slots_a_step);
  for (const CornerLink link : ends_.goal().links()) labels_[link.to] = {};
  labels_.resize(std::max<std::size_t>(labels_.size(), graph.size()));
  index_ = &index;
  goal_ = goal;
  bound_ = {};
  ends_.look_from(graph, start, goal);
  shortest_ = ends_.direct_length();
  last_ = no_corner;
  for (const CornerLink link : ends_.goal().links()) {
    labels_[link.to].sees_goal = true;
    bound_.add_approach(index.landmarks[link.to], link.length);
  }
}

Path CornerSearch::find(const CornerIndex& index, Cell start, Cell goal) {
  if (std::optional<Path> path = ends_.open_way(index.graph, start, goal)) return std::move(*path);
  run_vectorized([&] {
    begin(index, start, goal);
    for (const CornerLink link : ends_.start().links()) offer(no_corner, 0, link);
    Effort effort;
    queue_.drain(shortest_, [&](Corner corner) {
      effort.spend(50);
      settle(corner);
    });
  });
  return last_ == no_corner ? ends_.direct_path() : trace();
}

Path CornerSearch::trace() {
  passed_.clear();
  for (Corner corner = last_; corner != no_corner; corner = labels_[corner].parent)
    passed_.push_back(corner);
  std::ranges::reverse(passed_);
  return ends_.path_through(passed_.front(), last_, [this](TidyPath& path) {
    for (const Corner corner : std::span(passed_).subspan(1)) path.add_link(index_->graph[corner]);
  });
}

}  // namespace gridroute::search
