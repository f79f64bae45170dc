// The shortest of the trips with the fewest hops, by dynamic programming back over the levels of a
// flood. Only sites that lead on to a goal are kept, and each level's are searched through a tree.
// Needs: a flood that found a goal.  Time: grows with the points that lie within one reach.
#pragma once

#include <utility>
#include <vector>

#include "search/hops/hop_flood.hpp"
#include "search/hops/rest_bounds.hpp"

namespace gridroute::search {

/// The sites of one level that lead to a goal, indexed to find the best next stop.
template <class Measure, std::size_t dimensions>
class Onward {
 public:
  struct Lead {
    Site<dimensions> site;
    /// The distance left to the goal.
    double rest;
    /// The next stop's place in the list of all leads.
    std::size_t next;
  };

  /// Indexes the leads from `first` to the last.
  Onward(const std::vector<Lead>& leads, std::size_t first)
      : leads_(leads), first_(first), tree_(coordinates()), bounds_(tree_.size()) {
    for (auto id = static_cast<NodeId>(tree_.size()); id-- > 0;) {
      if (tree_[id].is_leaf()) {
        for_each_bit(tree_[id].all, [&](int bit) {
          const Site<dimensions> site = tree_.site(id, bit);
          bounds_[id].add(within_box(site.position), leads_[first_ + site.index].rest);
        });
      } else {
        bounds_[id] = bounds_[id + 1];
        bounds_[id].add(bounds_[tree_[id].second_child]);
      }
    }
  }

  const Box<dimensions>& box() const { return tree_[0].box; }

  /// The best way on from `site`; its `rest` is infinite if no lead is within reach.
  Lead lead_from(const Site<dimensions>& site, const Reach<Measure>& reach) const {
    Lead best{site, std::numeric_limits<double>::infinity(), 0};
    improve(best, branch_to(0, site, reach), reach);
    return best;
  }

 private:
  /// A node, and a lower bound on the distance by way of it.
  struct Branch {
    NodeId id;
    double bound;
  };

  std::vector<double> coordinates() const {
    std::vector<double> all;
    for (const Lead& lead : std::span(leads_).subspan(first_)) {
      all.insert(all.end(), lead.site.position.begin(), lead.site.position.end());
    }
    return all;
  }

  Vector<dimensions> within_box(Vector<dimensions> position) const {
    for (std::size_t axis = 0; axis < dimensions; ++axis) position[axis] -= box().low[axis];
    return position;
  }

  Branch branch_to(NodeId id, const Site<dimensions>& site, const Reach<Measure>& reach) const {
    const auto gap = size_between<Measure>(Box<dimensions>::around(site.position), tree_[id].box);
    if (gap > reach.limit()) return {id, std::numeric_limits<double>::infinity()};
    return {id, bounds_[id].from(within_box(site.position), Measure::length(gap))};
  }

  void improve(Lead& best, Branch branch, const Reach<Measure>& reach) const {
    // What is shorter by rounding alone is not worth the search.
    constexpr double worth_finding = 1 - 0x1p-47;
    const NodeId id = branch.id;
    if (branch.bound >= best.rest * worth_finding) return;
    if (!tree_[id].is_leaf()) {
      Branch first = branch_to(id + 1, best.site, reach);
      Branch second = branch_to(tree_[id].second_child, best.site, reach);
      if (second.bound < first.bound) std::swap(first, second);
      improve(best, first, reach);
      improve(best, second, reach);
      return;
    }
    for_each_bit(tree_[id].all, [&](int bit) {
      const Site<dimensions> next = tree_.site(id, bit);
      const auto size = size_between<Measure>(best.site.position, next.position);
      if (!reach.allows(best.site.position, next.position, size)) return;
      const double rest = Measure::length(size) + leads_[first_ + next.index].rest;
      if (rest < best.rest) best = {best.site, rest, first_ + next.index};
    });
  }

  const std::vector<Lead>& leads_;
  std::size_t first_;
  PointTree<dimensions> tree_;
  std::vector<RestBounds<Measure, dimensions>> bounds_;
};

/// The stops, goal first.
template <class Measure, std::size_t dimensions>
std::vector<Site<dimensions>> shortest_trip(const HopFlood<Measure, dimensions>& flood) {
  using Lead = typename Onward<Measure, dimensions>::Lead;
  std::vector<Lead> leads;
  for (const Site<dimensions>& goal : flood.goals()) leads.push_back({goal, 0, 0});
  std::size_t first = 0;
  Effort effort;
  for (std::size_t level = flood.hops(); level-- > 0;) {
    const Onward<Measure, dimensions> onward(leads, std::exchange(first, leads.size()));
    flood.visit_level(level, onward.box(), [&](const Site<dimensions>& site) {
      effort.spend(500);
      const Lead lead = onward.lead_from(site, flood.reach());
      if (std::isfinite(lead.rest)) leads.push_back(lead);
    });
  }
  Lead lead = std::ranges::min(std::span(leads).subspan(first), {}, &Lead::rest);
  std::vector<Site<dimensions>> stops(flood.hops() + 1);
  for (std::size_t i = stops.size(); i-- > 0; lead = leads[lead.next]) stops[i] = lead.site;
  return stops;
}

}  // namespace gridroute::search
