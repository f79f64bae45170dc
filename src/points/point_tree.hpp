#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/buffer.hpp"
#include "points/geometry.hpp"

namespace gridroute::points {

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
/// Memory: in the plane about 28 bytes a point, in a volume 39.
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
  /// The site that a bit of a leaf stands for.
  Site<dimensions> site(NodeId leaf, int bit) const {
    return site_at(nodes_[leaf].first_or_axis + bit);
  }

  /// The points of a leaf that are within `limit` of `from`, and maybe bits past its last point.
  /// All are tested at once, with no branch, which compilers turn into vector instructions.
  template <class Measure>
  LeafBits within(NodeId leaf, const Vector<dimensions>& from, typename Measure::Size limit) const {
    const double* const first = &coordinates_[nodes_[leaf].first_or_axis];
    std::uint64_t hits = 0;
    for (std::uint64_t bit = 0; bit < leaf_capacity; ++bit) {
      const auto size = size_of<Measure, dimensions>(
          [&](std::size_t axis) { return first[axis * axis_stride_ + bit] - from[axis]; });
      hits |= -static_cast<std::uint64_t>(size <= limit) & single_bits[bit];
    }
    return static_cast<LeafBits>(hits);
  }

  /// Where the tree keeps one of its sites.
  Group locate(const Site<dimensions>& site) const { return locate(site, root); }

 private:
  class Builder;

  static constexpr auto single_bits = [] {
    std::array<std::uint64_t, leaf_capacity> bits{};
    for (std::size_t bit = 0; bit < bits.size(); ++bit) bits[bit] = std::uint64_t{1} << bit;
    return bits;
  }();

  Site<dimensions> site_at(std::size_t place) const {
    Site<dimensions> site{{}, indexes_[place]};
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
      site.position[axis] = coordinates_[axis * axis_stride_ + place];
    }
    return site;
  }

  Group locate(const Site<dimensions>& site, NodeId id) const;

  /// The sites in the order of the leaves: all x, then all y, each padded by a leaf's worth.
  std::size_t axis_stride_;
  Buffer<double> coordinates_;
  Buffer<std::uint32_t> indexes_;
  Buffer<Node> nodes_;
  std::size_t node_count_ = 0;
};

extern template class PointTree<2>;
extern template class PointTree<3>;

}  // namespace gridroute::points
