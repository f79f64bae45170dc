// The points that a search has not reached yet. A reached point leaves the tree, so no search ever
// lists the pairs within reach, and a longer reach costs no more.
#pragma once

#include "base/bits.hpp"
#include "points/point_tree.hpp"

namespace gridroute {

/// Up to a leaf's worth of sites that hop together.
template <std::size_t dimensions>
class Party {
 public:
  Party(const PointTree<dimensions>& tree, Group group) : home_(group.leaf) {
    for_each_bit(group.points, [&](int bit) { sites_[size_++] = tree.sites_of(group.leaf)[bit]; });
    box_ = Box<dimensions>::around(sites_[0].position);
    for (const Site<dimensions>& site : sites().subspan(1)) box_.include(site.position);
  }
  explicit Party(const Site<dimensions>& free)
      : box_(Box<dimensions>::around(free.position)), size_(1) {
    sites_[0] = free;
  }

  std::span<const Site<dimensions>> sites() const { return {sites_.data(), size_}; }
  const Box<dimensions>& box() const { return box_; }
  /// The node from which to look around.
  NodeId home() const { return home_; }

 private:
  Box<dimensions> box_;
  NodeId home_ = PointTree<dimensions>::root;
  std::size_t size_ = 0;
  std::array<Site<dimensions>, leaf_capacity> sites_;
};

template <class Measure, std::size_t dimensions>
class UnreachedPoints {
 public:
  using Size = typename Measure::Size;
  using Tree = PointTree<dimensions>;

  explicit UnreachedPoints(const Tree& tree) : tree_(tree), reached_(tree.size()) {}

  LeafBits reached_in(NodeId leaf) const { return reached_[leaf]; }
  LeafBits left_in(NodeId node) const { return tree_[node].all & ~reached_[node]; }

  void remove(Group group) {
    reached_[group.leaf] |= group.points;
    for (NodeId id = group.leaf; id != Tree::root && left_in(id) == 0; id = tree_[id].parent) {
      const NodeId parent = tree_[id].parent;
      reached_[parent] |= id == parent + 1 ? 0b01 : 0b10;
    }
  }

  /// Removes each point within `limit` of the party, and passes them to `take` leaf by leaf.
  template <class Take>
  void remove_within(const Party<dimensions>& party, Size limit, Take take) {
    const auto near = [&](Size size) { return size <= limit; };
    visit_leaves(party, near, [&](NodeId leaf) {
      const Group group{leaf, points_within(party, leaf, limit)};
      if (group.points == 0) return;
      remove(group);
      take(group);
    });
  }

  /// Calls `visit` with each leaf that has points left, working outwards from the party. It passes
  /// over whatever lies at a size for which `near` is false; `near` may grow stricter meanwhile.
  template <class Near, class Visit>
  void visit_leaves(const Party<dimensions>& party, Near near, Visit visit) const {
    descend(party.home(), party.box(), near, visit);
    for (NodeId id = party.home(); id != Tree::root && near(size_to_fence(party.box(), id));) {
      const NodeId parent = tree_[id].parent;
      descend(id == parent + 1 ? tree_[parent].second_child : parent + 1, party.box(), near, visit);
      id = parent;
    }
  }

 private:
  Size size_to_fence(const Box<dimensions>& box, NodeId id) const {
    const Box<dimensions>& fence = tree_[id].fence;
    double room = std::numeric_limits<double>::infinity();
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
      room = std::min(room, box.low[axis] - fence.low[axis]);
      room = std::min(room, fence.high[axis] - box.high[axis]);
    }
    return Measure::add(0, std::max(room, 0.0));
  }

  template <class Near, class Visit>
  void descend(NodeId id, const Box<dimensions>& box, Near& near, Visit& visit) const {
    while (left_in(id) != 0 && near(size_between<Measure>(box, tree_[id].box))) {
      const auto& node = tree_[id];
      if (node.is_leaf()) return visit(id);
      NodeId nearer = id + 1;
      NodeId farther = node.second_child;
      const std::uint32_t axis = node.first_or_axis;
      if (box.low[axis] > tree_[nearer].box.high[axis]) std::swap(nearer, farther);
      descend(nearer, box, near, visit);
      id = farther;
    }
  }

  LeafBits points_within(const Party<dimensions>& party, NodeId leaf, Size limit) const {
    const Site<dimensions>* const sites = tree_.sites_of(leaf);
    LeafBits near_box = 0;
    for_each_bit(left_in(leaf), [&](int bit) {
      const auto spot = Box<dimensions>::around(sites[bit].position);
      near_box |= LeafBits{size_between<Measure>(spot, party.box()) <= limit} << bit;
    });
    if (party.sites().size() == 1) return near_box;
    LeafBits within = 0;
    for_each_bit(near_box, [&](int bit) {
      LeafBits hit = 0;
      for (const Site<dimensions>& site : party.sites()) {
        hit |= LeafBits{size_between<Measure>(site.position, sites[bit].position) <= limit};
      }
      within |= hit << bit;
    });
    return within;
  }

  const Tree& tree_;
  /// By node, the points or children that are gone.
  Buffer<LeafBits> reached_;
};

}  // namespace gridroute
