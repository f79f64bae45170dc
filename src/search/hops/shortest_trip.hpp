// The shortest of the trips with the fewest hops, by dynamic programming back over the levels of a
// flood. Only sites that lead on to a goal are kept, and each level's are searched through a tree.
// Needs: a flood that found a goal.  Time: grows with the points that lie within one reach.
#pragma once

#include <utility>
#include <vector>

#include "search/hops/hop_flood.hpp"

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
      : leads_(leads), first_(first), tree_(coordinates()), least_rest_(tree_.size()) {
    for (auto id = static_cast<NodeId>(tree_.size()); id-- > 0;) {
      double& least = least_rest_[id] = std::numeric_limits<double>::infinity();
      if (tree_[id].is_leaf()) {
        for_each_bit(tree_[id].all, [&](int bit) {
          least = std::min(least, leads_[first_ + tree_.site(id, bit).index].rest);
        });
      } else {
        least = std::min(least_rest_[id + 1], least_rest_[tree_[id].second_child]);
      }
    }
  }

  const Box<dimensions>& box() const { return tree_[0].box; }

  /// The best way on from `site`; its `rest` is infinite if no lead is within `limit`.
  Lead lead_from(const Site<dimensions>& site, typename Measure::Size limit) const {
    Lead best{site, std::numeric_limits<double>::infinity(), 0};
    improve(best, 0, limit);
    return best;
  }

 private:
  std::vector<double> coordinates() const {
    std::vector<double> all;
    for (const Lead& lead : std::span(leads_).subspan(first_)) {
      all.insert(all.end(), lead.site.position.begin(), lead.site.position.end());
    }
    return all;
  }

  void improve(Lead& best, NodeId id, typename Measure::Size limit) const {
    const auto gap =
        size_between<Measure>(Box<dimensions>::around(best.site.position), tree_[id].box);
    if (gap > limit || Measure::length(gap) + least_rest_[id] >= best.rest) return;
    if (!tree_[id].is_leaf()) {
      improve(best, id + 1, limit);
      improve(best, tree_[id].second_child, limit);
      return;
    }
    for_each_bit(tree_[id].all, [&](int bit) {
      const Site<dimensions> next = tree_.site(id, bit);
      const auto size = size_between<Measure>(best.site.position, next.position);
      if (size > limit) return;
      const double rest = Measure::length(size) + leads_[first_ + next.index].rest;
      if (rest < best.rest) best = {best.site, rest, first_ + next.index};
    });
  }

  const std::vector<Lead>& leads_;
  std::size_t first_;
  PointTree<dimensions> tree_;
  std::vector<double> least_rest_;
};

/// The stops, goal first.
template <class Measure, std::size_t dimensions>
std::vector<Site<dimensions>> shortest_trip(const HopFlood<Measure, dimensions>& flood) {
  using Lead = typename Onward<Measure, dimensions>::Lead;
  std::vector<Lead> leads;
  for (const Site<dimensions>& goal : flood.goals()) leads.push_back({goal, 0, 0});
  std::size_t first = 0;
  for (std::size_t level = flood.hops(); level-- > 0;) {
    const Onward<Measure, dimensions> onward(leads, std::exchange(first, leads.size()));
    flood.visit_level(level, onward.box(), [&](const Site<dimensions>& site) {
      const Lead lead = onward.lead_from(site, flood.limit());
      if (std::isfinite(lead.rest)) leads.push_back(lead);
    });
  }
  Lead lead = std::ranges::min(std::span(leads).subspan(first), {}, &Lead::rest);
  std::vector<Site<dimensions>> stops(flood.hops() + 1);
  for (std::size_t i = stops.size(); i-- > 0; lead = leads[lead.next]) stops[i] = lead.site;
  return stops;
}

}  // namespace gridroute::search
