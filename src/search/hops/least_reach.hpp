// The least reach that joins a start to a goal, as in Prim's algorithm: flood with the reach so
// far, and when that is stuck, raise it to the shortest hop from a reached site to one that is not.
// The reached leaves wait in a heap under a lower bound of their shortest such hop, and each is
// looked at again only when it could hold the shortest of all. Memory: about 30 bytes a node.
#pragma once

#include <deque>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

#include "search/hops/hop_ends.hpp"
#include "search/hops/unreached_points.hpp"

namespace gridroute::search {

template <class Measure, std::size_t dimensions>
class LeastReach {
 public:
  using Size = typename Measure::Size;

  struct Hop {
    Size size = farthest;
    Site<dimensions> from{};
    Site<dimensions> to{};
  };

  explicit LeastReach(const HopEnds<dimensions>& ends)
      : ends_(ends),
        tree_(ends.tree()),
        unreached_(tree_),
        free_goals_(ends.free_goal_tree()),
        unflooded_(tree_.size()),
        bounds_(tree_.size() + ends.free_starts().size()) {}

  /// The hop that sets the least reach; nothing if no goal exists.
  std::optional<Hop> find() {
    for (const Group group : ends_.start_points()) {
      unreached_.remove(group);
      take(group);
    }
    for (std::size_t i = 0; i < ends_.free_starts().size(); ++i) {
      note_free_goals(party_of(tree_.size() + i));
      wait(tree_.size() + i, Size{});
    }
    // Even a reach of 0 needs a hop to stand for it, so nothing is flooded before the first.
    std::optional<Hop> widest;
    do {
      Hop hop = to_free_goal_;
      Group reached{};
      shorten(hop, reached);
      if (hop.size == farthest) return std::nullopt;
      if (!widest || hop.size > widest->size) widest = hop;
      if (reached.points == 0) break;
      unreached_.remove(reached);
      take(reached);
      flood(widest->size);
    } while (!arrived_);
    return widest;
  }

 private:
  static constexpr Size farthest = [] {
    if constexpr (std::is_floating_point_v<Size>) {
      return std::numeric_limits<Size>::infinity();
    } else {
      return Size{.high = std::numeric_limits<std::uint64_t>::max()};
    }
  }();

  /// A leaf, or past the last node a free start.
  using Source = std::size_t;
  using Entry = std::pair<Size, Source>;

  Party<dimensions> party_of(Source source) const {
    if (source >= tree_.size())
      return Party<dimensions>(ends_.free_starts()[source - tree_.size()]);
    const auto leaf = static_cast<NodeId>(source);
    return {tree_, {leaf, unreached_.reached_in(leaf)}};
  }

  void wait(Source source, Size bound) {
    bounds_[source] = {bound, true};
    waiting_.emplace(bound, source);
  }

  void take(Group group) {
    arrived_ = arrived_ || ends_.goals_in(group) != 0;
    if (free_goals_.left_in(PointTree<dimensions>::root) != 0) note_free_goals({tree_, group});
    if (unflooded_[group.leaf] == 0) to_flood_.push_back(group.leaf);
    unflooded_[group.leaf] |= group.points;
    if (!bounds_[group.leaf].waiting || bounds_[group.leaf].size > Size{}) wait(group.leaf, Size{});
  }

  void note_free_goals(const Party<dimensions>& party) {
    const auto near = [this](Size size) { return size < to_free_goal_.size; };
    free_goals_.visit_leaves(party, near, [&](NodeId leaf) {
      for_each_bit(free_goals_.left_in(leaf),
                   [&](int bit) { shorten_to(to_free_goal_, party, ends_.free_goal(leaf, bit)); });
    });
  }

  /// Replaces `hop` by the party's shortest one to `site`, if that is shorter.
  static void shorten_to(Hop& hop, const Party<dimensions>& party, const Site<dimensions>& site) {
    for (const Site<dimensions>& from : party.sites()) {
      const Size size = size_between<Measure>(from.position, site.position);
      if (size < hop.size) hop = {size, from, site};
    }
  }

  void flood(Size limit) {
    for (; !to_flood_.empty() && !arrived_; to_flood_.pop_front()) {
      const NodeId leaf = to_flood_.front();
      const Party<dimensions> party(tree_, {leaf, std::exchange(unflooded_[leaf], 0)});
      unreached_.remove_within(party, Reach<Measure>::of_size(limit),
                               [this](Group group) { take(group); });
      arrived_ = arrived_ || to_free_goal_.size <= limit;
    }
  }

  /// Replaces `hop` by the shortest one to an unreached point, `reached`, if that is shorter.
  void shorten(Hop& hop, Group& reached) {
    while (!waiting_.empty() && waiting_.top().first < hop.size) {
      const auto [bound, source] = waiting_.top();
      waiting_.pop();
      if (bound != bounds_[source].size) continue;
      wait(source, shorten_from(party_of(source), hop, reached));
    }
  }

  /// The same for the hops of one party. Gives a lower bound of them that is at least `hop`.
  Size shorten_from(const Party<dimensions>& party, Hop& hop, Group& reached) {
    Size bound = farthest;
    const auto near = [&](Size size) {
      if (size >= hop.size) bound = std::min(bound, size);
      return size < hop.size;
    };
    unreached_.visit_leaves(party, near, [&](NodeId leaf) {
      for_each_bit(unreached_.left_in(leaf), [&](int bit) {
        const Site<dimensions> site = tree_.site(leaf, bit);
        if (!near(size_between<Measure>(Box<dimensions>::around(site.position), party.box())))
          return;
        Hop nearest;
        shorten_to(nearest, party, site);
        bound = std::min(bound, nearest.size);
        if (nearest.size >= hop.size) return;
        hop = nearest;
        reached = {leaf, LeafBits{1} << bit};
      });
    });
    return bound;
  }

  struct LowerBound {
    Size size;
    bool waiting;
  };

  const HopEnds<dimensions>& ends_;
  const PointTree<dimensions>& tree_;
  UnreachedPoints<Measure, dimensions> unreached_;
  UnreachedPoints<Measure, dimensions> free_goals_;
  std::deque<NodeId> to_flood_;
  /// By leaf, the reached points that have not been flooded from.
  Buffer<LeafBits> unflooded_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting_;
  /// By source. An entry of `waiting_` that differs is stale.
  Buffer<LowerBound> bounds_;
  Hop to_free_goal_;
  bool arrived_ = false;
};

}  // namespace gridroute::search
