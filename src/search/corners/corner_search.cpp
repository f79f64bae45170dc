#include "search/corners/corner_search.hpp"

#include <limits>

#include "base/cpu.hpp"

namespace gridroute {
namespace {

constexpr double unreached = std::numeric_limits<double>::infinity();

/// Adds a way to `cell`, which is in plain view. It goes on as the route came, if it can.
void extend_across(Path& path, Moves moves, Cell cell) {
  const Cell from = path.back();
  const Offset came = path.size() < 2 ? Offset{} : step_towards(path[path.size() - 2], from);
  const Offset first_leg =
      moves == Moves::four ? Offset{0, cell.col - from.col} : end_of_diagonal(from, cell) - from;
  const Cell other_bend = cell - first_leg;
  extend(path, step_towards(from, other_bend) == came ? other_bend : from + first_leg);
  extend(path, cell);
}

}  // namespace

inline CornerSearch::Label& CornerSearch::label_of(Corner corner) {
  Label& label = labels_[corner];
  if (label.search != search_) {
    const CornerGraph& graph = index_->graph;
    const double estimate =
        std::max(graph.ruler()(goal_ - graph[corner]), bound_(index_->bearings[corner]));
    label = {unreached, estimate, no_corner, search_, 0, false, false};
  }
  return label;
}

inline void CornerSearch::offer(Corner parent, double distance, const Link& link) {
  Label& label = label_of(link.to);
  distance += link.length;
  if (distance >= label.distance) return;
  label.distance = distance;
  label.parent = parent;
  label.way = static_cast<std::int8_t>(link.way);
  label.waiting = true;
  queue_.push(distance + label.estimate, link.to);
}

inline void CornerSearch::settle(Corner corner) {
  Label& label = labels_[corner];
  if (!std::exchange(label.waiting, false)) return;
  const double distance = label.distance;
  // The estimate of a corner in view of the goal is exact.
  if (label.sees_goal) {
    shortest_ = distance + label.estimate;
    last_ = corner;
    return;
  }
  for (const Link& link : index_->graph.onward(corner, label.way)) offer(corner, distance, link);
}

inline void CornerSearch::begin(const CornerIndex& index, Cell goal) {
  index_ = &index;
  goal_ = goal;
  shortest_ = unreached;
  last_ = no_corner;
  queue_.clear();
  labels_.grow_to(index.graph.size());
  if (++search_ == 0) {
    std::ranges::fill(labels_.span(), Label{});
    search_ = 1;
  }

  bound_ = {};
  index.graph.finder().look_around(goal, [&](Cell cell) {
    const Corner corner = index.graph.finder().corner_at(cell);
    const double length = index.graph.ruler()(goal - cell);
    labels_[corner] = {unreached, length, no_corner, search_, 0, false, true};
    bound_.add_approach(index.bearings[corner], length);
  });
}

Path CornerSearch::find(const CornerIndex& index, Cell start, Cell goal) {
  run_vectorized([&] {
    begin(index, goal);
    const CornerFinder& finder = index.graph.finder();
    finder.look_around(start, [&](Cell cell) {
      const Offset move = cell - start;
      offer(no_corner, 0, {index.graph.ruler()(move), finder.corner_at(cell), sign_of(move.cols)});
    });
    queue_.drain(shortest_, [this](Corner corner) { settle(corner); });
  });
  return last_ == no_corner ? Path{} : trace(start);
}

Path CornerSearch::trace(Cell start) const {
  const Moves moves = index_->graph.finder().moves();
  Path path{goal_};
  for (Corner corner = last_; corner != no_corner; corner = labels_[corner].parent) {
    extend_across(path, moves, index_->graph[corner]);
  }
  extend_across(path, moves, start);
  std::ranges::reverse(path);
  return path;
}

}  // namespace gridroute
