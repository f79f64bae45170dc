#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/buffer.hpp"
#include "points/geometry.hpp"

namespace gridroute {

using NodeId = std::uint32_t;

/// One bit for each point of a leaf.
using LeafBits = std::uint32_t;
inline constexpr std::size_t leaf_capacity = 32;

/// Some of the points of one leaf.
struct Group {
  NodeId leaf;
  LeafBits points;
};

/// A k-d tree that suits any reach and metric. It is built by counting sorts on a Z-order curve,
/// several levels a pass, and refits the curve to any crowded cell.
/// Memory: in the plane about 32 bytes a point, in a volume 43.
template <std::size_t dimensions>
class PointTree {
 public:
  static constexpr NodeId root = 0;

  /// An inner node's first child is the node after it.
  struct Node {
    /// The least box around the node's points.
    Box<dimensions> box;
    NodeId parent;
    /// 0 in a leaf.
    NodeId second_child;
    /// In a leaf, its first site. In an inner node, the axis that parts its children.
    std::uint32_t first_or_axis;
    /// A bit for each point of a leaf, or each child of an inner node.
    LeafBits all;
    /// No other point lies strictly inside this box.
    Box<dimensions> fence;

    bool is_leaf() const { return second_child == 0; }
  };

  /// `coordinates` lists them point by point, and may be empty.
  explicit PointTree(std::span<const double> coordinates);

  std::size_t size() const { return node_count_; }
  const Node& operator[](NodeId id) const { return nodes_[id]; }
  /// The sites of a leaf, in the order of its bits.
  const Site<dimensions>* sites_of(NodeId leaf) const {
    return sites_.data() + nodes_[leaf].first_or_axis;
  }

  /// Where the tree keeps one of its sites.
  Group locate(const Site<dimensions>& site) const { return locate(site, root); }

 private:
  class Builder;

  Group locate(const Site<dimensions>& site, NodeId id) const;

  Buffer<Site<dimensions>> sites_;
  Buffer<Node> nodes_;
  std::size_t node_count_ = 0;
};

extern template class PointTree<2>;
extern template class PointTree<3>;

}  // namespace gridroute
