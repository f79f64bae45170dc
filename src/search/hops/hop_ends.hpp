#pragma once

#include <utility>
#include <vector>

#include "base/bits.hpp"
#include "points/points_data.hpp"

namespace gridroute::search {

/// The ends of a question about points, as the searches see them. No start is a goal.
template <std::size_t dimensions>
class HopEnds {
 public:
  /// `free_goals` are the goals that are no points.
  HopEnds(const PointsData& points, std::vector<Site<dimensions>> free_goals)
      : points_(points),
        tree_(std::get<PointTree<dimensions>>(points.tree)),
        goal_points_(tree_.size()),
        free_goals_(std::move(free_goals)),
        free_goal_tree_(coordinates_of(free_goals_)) {}

  void add_start(const Site<dimensions>& site) {
    if (site.index < points_.size()) {
      start_points_.push_back(tree_.locate(site));
    } else {
      free_starts_.push_back(site);
    }
  }
  /// For one of the points.
  void add_goal(const Site<dimensions>& site) {
    const Group group = tree_.locate(site);
    goal_points_[group.leaf] |= group.points;
  }
  void add_goal(Bound bound) { bounds_.push_back(bound); }

  const PointTree<dimensions>& tree() const { return tree_; }
  const std::vector<Group>& start_points() const { return start_points_; }
  const std::vector<Site<dimensions>>& free_starts() const { return free_starts_; }
  const PointTree<dimensions>& free_goal_tree() const { return free_goal_tree_; }
  const Site<dimensions>& free_goal(NodeId leaf, int bit) const {
    return free_goals_[free_goal_tree_.site(leaf, bit).index];
  }

  /// The points of `group` that are goals or meet a bound.
  LeafBits goals_in(Group group) const {
    LeafBits goals = goal_points_[group.leaf];
    for (const Bound& bound : bounds_) {
      const Box<dimensions>& box = tree_[group.leaf].box;
      const bool missed = box.high[bound.axis] < bound.low || box.low[bound.axis] > bound.high;
      // On the globe the box is round unit vectors, and says nothing of degrees.
      if (missed && points_.space != Space::globe) continue;
      for_each_bit(group.points, [&](int bit) {
        goals |= LeafBits{meets(points_.at(tree_.site(group.leaf, bit).index), bound)} << bit;
      });
    }
    return goals & group.points;
  }

 private:
  static std::vector<double> coordinates_of(const std::vector<Site<dimensions>>& sites) {
    std::vector<double> all;
    for (const auto& [position, index] : sites)
      all.insert(all.end(), position.begin(), position.end());
    return all;
  }

  const PointsData& points_;
  const PointTree<dimensions>& tree_;
  std::vector<Group> start_points_;
  std::vector<Site<dimensions>> free_starts_;
  /// By leaf.
  Buffer<LeafBits> goal_points_;
  std::vector<Site<dimensions>> free_goals_;
  PointTree<dimensions> free_goal_tree_;
  std::vector<Bound> bounds_;
};

}  // namespace gridroute::search
