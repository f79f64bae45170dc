// Fewest hops, by breadth-first search. Level k holds the points that k hops reach. The points of a
// level that share a leaf hop together, and whatever they reach leaves the tree.
// Memory: 8 bytes a node, and 8 for each leaf of each level.
#pragma once

#include <vector>

#include "base/cpu.hpp"
#include "search/hops/hop_ends.hpp"
#include "search/hops/unreached_points.hpp"

namespace gridroute::search {

template <class Measure, std::size_t dimensions>
class HopFlood {
 public:
  using Size = typename Measure::Size;
  using Stops = std::vector<Site<dimensions>>;

  /// Floods until a level holds a goal, or none is left to flood from.
  HopFlood(const HopEnds<dimensions>& ends, const Reach<Measure>& reach)
      : ends_(ends),
        reach_(reach),
        unreached_(ends.tree()),
        free_goals_(ends.free_goal_tree()),
        latest_group_(ends.tree().size()) {
    groups_.reserve(16 * ends.tree().size());
    for (const Group group : ends.start_points()) {
      unreached_.remove(group);
      add_to_level(group);
    }
    level_begins_.push_back(static_cast<std::uint32_t>(groups_.size()));
    run_vectorized([this] { flood(); });
  }

  const Reach<Measure>& reach() const { return reach_; }
  /// The goals that the fewest hops reach; empty if there is no trip.
  const Stops& goals() const { return goals_; }
  /// The fewest hops, if there is a trip.
  std::size_t hops() const { return level_begins_.size() - 1; }

  /// Calls `visit` with the sites of a level below `hops()`, or at least those within reach of
  /// `box`.
  template <class Visit>
  void visit_level(std::size_t level, const Box<dimensions>& box, Visit visit) const {
    if (level == 0) std::ranges::for_each(ends_.free_starts(), visit);
    for (std::size_t i = level_begins_[level]; i < level_begins_[level + 1]; ++i) {
      const NodeId leaf = groups_[i].leaf;
      if (size_between<Measure>(box, ends_.tree()[leaf].box) > reach_.limit()) continue;
      for_each_bit(groups_[i].points, [&](int bit) { visit(ends_.tree().site(leaf, bit)); });
    }
  }

  /// One trip of the fewest hops, goal first. Each hop is the shortest back to the level before.
  Stops trace() const {
    Stops stops{goals_.front()};
    stops.reserve(hops() + 1);
    for (std::size_t level = hops(); level-- > 0;) {
      const Vector<dimensions> from = stops.back().position;
      Site<dimensions>& nearest = stops.emplace_back();
      Size least = reach_.limit();
      visit_level(level, Box<dimensions>::around(from), [&](const Site<dimensions>& site) {
        const Size size = size_between<Measure>(from, site.position);
        if (size > least || !reach_.allows(site.position, from, size)) return;
        least = size;
        nearest = site;
      });
    }
    return stops;
  }

 private:
  void flood() {
    for (const Site<dimensions>& start : ends_.free_starts()) hop_from(Party<dimensions>(start));
    for (std::size_t next = 0;;
         level_begins_.push_back(static_cast<std::uint32_t>(groups_.size()))) {
      for (; next < level_begins_.back(); ++next)
        hop_from(Party<dimensions>(ends_.tree(), groups_[next]));
      if (!goals_.empty() || groups_.size() == next) return;
    }
  }

  void add_to_level(Group group) {
    std::uint32_t& latest = latest_group_[group.leaf];
    if (latest > level_begins_.back()) {
      groups_[latest - 1].points |= group.points;
    } else {
      groups_.push_back(group);
      latest = static_cast<std::uint32_t>(groups_.size());
    }
  }

  void hop_from(const Party<dimensions>& party) {
    free_goals_.remove_within(party, reach_, [&](Group group) {
      for_each_bit(group.points,
                   [&](int bit) { goals_.push_back(ends_.free_goal(group.leaf, bit)); });
    });
    unreached_.remove_within(party, reach_, [&](Group group) {
      add_to_level(group);
      for_each_bit(ends_.goals_in(group),
                   [&](int bit) { goals_.push_back(ends_.tree().site(group.leaf, bit)); });
    });
  }

  const HopEnds<dimensions>& ends_;
  Reach<Measure> reach_;
  UnreachedPoints<Measure, dimensions> unreached_;
  UnreachedPoints<Measure, dimensions> free_goals_;
  /// All levels, one after the other.
  std::vector<Group> groups_;
  std::vector<std::uint32_t> level_begins_{0};
  /// By leaf, the place of its latest group, counted from 1.
  Buffer<std::uint32_t> latest_group_;
  Stops goals_;
};

}  // namespace gridroute::search
