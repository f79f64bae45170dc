#include "search/shortest/corner_search.hpp"

#include "base/cpu.hpp"
#include "base/effort.hpp"
#include "search/shortest/elbows.hpp"

namespace gridroute::search {
namespace {

/// Adds a way to `cell`, which is in plain view. It goes on as the route came, if it can.
void extend_across(Path& path, Moves moves, Cell cell) {
  const Cell from = path.back();
  const Offset came = path.size() < 2 ? Offset{} : step_towards(path[path.size() - 2], from);
  extend(path, elbow_bends(moves, from, cell, came)[0]);
  extend(path, cell);
}

}  // namespace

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
    shortest_ = distance + graph.octile()(goal_ - graph[corner]);
    last_ = corner;
    return;
  }
  const std::span links = graph.onward(corner, label.way);
  for (const CornerLink link : links) {
    prefetch(&labels_[link.to]);
    prefetch(&index_->landmarks[link.to]);
  }
  for (const CornerLink link : links) offer(corner, distance, link);
}

inline void CornerSearch::begin(const CornerIndex& index, Cell goal) {
  // Routes seldom differ by less, so few corners are visited twice.
  constexpr int slots_a_step = 32;
  const CornerGraph& graph = index.graph;
  queue_.recall([this](Corner corner) { labels_[corner] = {}; });
  queue_.clear(graph.octile().straight / slots_a_step);
  for (const Corner corner : near_goal_) labels_[corner] = {};
  labels_.resize(std::max<std::size_t>(labels_.size(), graph.size()));
  index_ = &index;
  goal_ = goal;
  bound_ = {};
  shortest_ = unreached;
  last_ = no_corner;
  graph.finder().list_around(goal, near_goal_);
  for (const Corner corner : near_goal_) {
    labels_[corner].sees_goal = true;
    bound_.add_approach(index.landmarks[corner], graph.octile()(goal - graph[corner]));
  }
}

Path CornerSearch::find(const CornerIndex& index, Cell start, Cell goal) {
  run_vectorized([&] {
    begin(index, goal);
    const CornerGraph& graph = index.graph;
    graph.finder().list_around(start, near_start_);
    for (const Corner corner : near_start_) {
      offer(no_corner, 0, graph.link(graph[corner] - start, corner));
    }
    Effort effort;
    queue_.drain(shortest_, [&](Corner corner) {
      effort.spend(50);
      settle(corner);
    });
  });
  return last_ == no_corner ? Path{} : trace(start);
}

[[GRIDROUTE_FLATTEN]] Path CornerSearch::trace(Cell start) const {
  constexpr std::size_t usual_waypoints = 64;
  const Moves moves = index_->graph.finder().moves();
  Path path;
  path.reserve(usual_waypoints);
  path.push_back(goal_);
  for (Corner corner = last_; corner != no_corner; corner = labels_[corner].parent) {
    extend_across(path, moves, index_->graph[corner]);
  }
  extend_across(path, moves, start);
  std::ranges::reverse(path);
  return path;
}

}  // namespace gridroute::search
