// The points that a search has not reached yet. A reached point leaves the tree, so no search ever
// lists the pairs within reach, and a longer reach costs no more.
#pragma once

#include "base/bits.hpp"
#include "base/effort.hpp"
#include "points/point_tree.hpp"
#include "points/reach.hpp"

namespace gridroute::search {

/// Up to a leaf's worth of sites that hop together.
template <std::size_t dimensions>
class Party {
 public:
  /// For a group that is not empty.
  Party(const PointTree<dimensions>& tree, Group group)
      : Party(tree.site(group.leaf, lowest_bit(group.points))) {
    tree_ = &tree;
    home_ = group.leaf;
    for_each_bit(group.points & (group.points - 1), [&](int bit) {
      const Site<dimensions> site = tree.site(group.leaf, bit);
      box_.include(site.position);
      sites_[size_++] = site;
    });
  }
  explicit Party(const Site<dimensions>& free)
      : box_(Box<dimensions>::around(free.position)), size_(1) {
    sites_[0] = free;
  }

  std::span<const Site<dimensions>> sites() const { return {sites_.data(), size_}; }
  const Box<dimensions>& box() const { return box_; }
  /// The node from which to look around.
  NodeId home_in(const PointTree<dimensions>& tree) const {
    return &tree == tree_ ? home_ : PointTree<dimensions>::root;
  }

 private:
  Box<dimensions> box_;
  const PointTree<dimensions>* tree_ = nullptr;
  NodeId home_ = PointTree<dimensions>::root;
  std::size_t size_ = 0;
  std::array<Site<dimensions>, leaf_capacity> sites_;
};

template <class Measure, std::size_t dimensions>
class UnreachedPoints {
 public:
  using Size = typename Measure::Size;
  using Tree = PointTree<dimensions>;

  explicit UnreachedPoints(const Tree& tree)
      : tree_(tree), reached_(tree.size()), put_off_(tree.size()) {}

  LeafBits reached_in(NodeId leaf) const { return reached_[leaf]; }
  LeafBits left_in(NodeId node) const { return tree_[node].all & ~reached_[node]; }

  void remove(Group group) {
    reached_[group.leaf] |= group.points;
    for (NodeId id = group.leaf; id != Tree::root && left_in(id) == 0; id = tree_[id].parent) {
      const NodeId parent = tree_[id].parent;
      reached_[parent] |= id == parent + 1 ? 0b01 : 0b10;
    }
  }

  /// Removes each point within reach of the party, and passes them to `take` leaf by leaf.
  template <class Take>
  void remove_within(const Party<dimensions>& party, const Reach<Measure>& reach, Take take) {
    const auto near = [limit = reach.limit()](Size size) { return size <= limit; };
    visit_leaves(party, near, [&](NodeId leaf) {
      const Group group{leaf, points_within(party, leaf, reach)};
      if (group.points == 0) return;
      remove(group);
      take(group);
    });
  }

  /// Calls `visit` with each leaf that has points left, working outwards from the party. It passes
  /// over whatever lies at a size for which `near` is false; `near` may grow stricter meanwhile.
  template <class Near, class Visit>
  void visit_leaves(const Party<dimensions>& party, Near near, Visit visit) {
    const Box<dimensions> box = party.box();
    NodeId* top = put_off_.data();
    // When nothing is put off, all of `searched` is done, and the search widens to its parent.
    for (NodeId searched = party.home_in(tree_), id = searched;;) {
      if (left_in(id) != 0 && near(size_between<Measure>(box, tree_[id].box))) {
        if (!tree_[id].is_leaf()) {
          const bool second_first =
              box.low[tree_[id].first_or_axis] > tree_[id + 1].box.high[tree_[id].first_or_axis];
          *top++ = second_first ? id + 1 : tree_[id].second_child;
          id = second_first ? tree_[id].second_child : id + 1;
          continue;
        }
        effort_.spend(100);
        visit(id);
      }
      if (top != put_off_.data()) {
        id = *--top;
      } else if (searched != Tree::root && near(size_to_fence(box, searched))) {
        id = sibling_of(searched);
        searched = tree_[searched].parent;
      } else {
        return;
      }
    }
  }

 private:
  NodeId sibling_of(NodeId id) const {
    const NodeId parent = tree_[id].parent;
    return id == parent + 1 ? tree_[parent].second_child : parent + 1;
  }

  /// For a box inside the node's own.
  Size size_to_fence(const Box<dimensions>& box, NodeId id) const {
    const Box<dimensions>& fence = tree_[id].fence;
    double room = std::numeric_limits<double>::infinity();
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
      room = std::min(room, box.low[axis] - fence.low[axis]);
      room = std::min(room, fence.high[axis] - box.high[axis]);
    }
    // Points too close together to be sorted may lie past their own node's fence.
    return Measure::along(std::max(room, 0.0));
  }

  LeafBits points_within(const Party<dimensions>& party, NodeId leaf,
                         const Reach<Measure>& reach) const {
    // Sites are tested a few at a time between looks at whether any point is still wanted.
    constexpr std::size_t few = 4;
    const LeafBits left = left_in(leaf);
    LeafBits within = 0;
    for (std::size_t i = 0; i < party.sites().size();) {
      const Vector<dimensions>& from = party.sites()[i].position;
      const LeafBits near = tree_.template within<Measure>(leaf, from, reach.limit()) & left;
      within |= reach.is_uneven() ? allowed_among({leaf, near & ~within}, from, reach) : near;
      if (++i % few == 0 && within == left) break;
    }
    return within;
  }

  LeafBits allowed_among(Group group, const Vector<dimensions>& from,
                         const Reach<Measure>& reach) const {
    LeafBits allowed = 0;
    for_each_bit(group.points, [&](int bit) {
      const Vector<dimensions> to = tree_.site(group.leaf, bit).position;
      allowed |= LeafBits{reach.allows(from, to, size_between<Measure>(from, to))} << bit;
    });
    return allowed;
  }

  const Tree& tree_;
  /// By node, the points or children that are gone.
  Buffer<LeafBits> reached_;
  /// A stack of nodes still to search, at most one for each level of the tree.
  Buffer<NodeId> put_off_;
  Effort effort_;
};

}  // namespace gridroute::search
