#include "points/point_tree.hpp"

#include <bit>
#include <numeric>

#include "points/z_order.hpp"

namespace gridroute::points {

template <std::size_t dimensions>
class PointTree<dimensions>::Builder {
 public:
  explicit Builder(PointTree& tree) : tree_(tree) {}

  void build(std::span<const double> coordinates) {
    const auto count = static_cast<std::uint32_t>(tree_.indexes_.size());
    const auto site_at = [&](std::uint32_t index) {
      Site<dimensions> site{{}, index};
      std::copy_n(&coordinates[index * dimensions], dimensions, site.position.begin());
      return site;
    };
    keys_.grow_to(count);
    if (count > leaf_capacity) {
      sort_and_divide({0, count}, site_at);
    } else {
      for (std::uint32_t i = 0; i < count; ++i) put(i, site_at(i));
      add_leaf({0, count});
    }
    set_fences();
  }

 private:
  using Order = ZOrder<dimensions>;

  /// Places in the array of sites.
  struct Range {
    std::uint32_t begin;
    std::uint32_t end;

    std::uint32_t size() const { return end - begin; }
  };

  /// The outcome of one counting sort.
  struct Cells {
    typename Order::Axes axes;
    /// Where each cell begins, and then where the last one ends.
    std::vector<std::uint32_t> begins;
  };

  template <class SiteAt>
  static Box<dimensions> box_of(std::uint32_t count, SiteAt site_at) {
    auto box = Box<dimensions>::around(site_at(0).position);
    for (std::uint32_t i = 1; i < count; ++i) box.include(site_at(i).position);
    return box;
  }

  void put(std::size_t place, const Site<dimensions>& site) {
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
      tree_.coordinates_[axis * tree_.axis_stride_ + place] = site.position[axis];
    }
    tree_.indexes_[place] = static_cast<std::uint32_t>(site.index);
  }

  NodeId add_node() {
    Buffer<Node>& nodes = tree_.nodes_;
    if (tree_.node_count_ == nodes.size()) nodes.extend_to(2 * nodes.size());
    return static_cast<NodeId>(tree_.node_count_++);
  }

  NodeId add_leaf(Range range) {
    const NodeId id = add_node();
    if (range.size() == 0) return id;
    Node& leaf = tree_.nodes_[id];
    leaf.box =
        box_of(range.size(), [&](std::uint32_t i) { return tree_.site_at(range.begin + i); });
    leaf.first_or_axis = range.begin;
    leaf.all = ~LeafBits{0} >> (leaf_capacity - range.size());
    return id;
  }

  /// `add_child` is called with 0 and then 1.
  template <class AddChild>
  NodeId add_inner(std::uint32_t axis, AddChild add_child) {
    const NodeId id = add_node();
    const NodeId first = add_child(0);
    const NodeId second = add_child(1);
    Buffer<Node>& nodes = tree_.nodes_;
    nodes[first].parent = nodes[second].parent = id;
    nodes[id].box = nodes[first].box;
    nodes[id].box.include(nodes[second].box);
    nodes[id].second_child = second;
    nodes[id].first_or_axis = axis;
    nodes[id].all = 0b11;
    return id;
  }

  /// For sites that all lie in one spot.
  NodeId halve(Range range) {
    if (range.size() <= leaf_capacity) return add_leaf(range);
    const std::uint32_t middle = range.begin + range.size() / 2;
    return add_inner(0, [&](int child) {
      return halve(child == 0 ? Range{range.begin, middle} : Range{middle, range.end});
    });
  }

  /// Adds the subtree of the cells that `begins` lists, a power of two of them.
  NodeId divide(const Cells& cells, int level, std::span<const std::uint32_t> begins) {
    const Range range{begins.front(), begins.back()};
    if (range.size() <= leaf_capacity) return add_leaf(range);
    if (begins.size() == 2) return refit(range);
    const std::size_t half = begins.size() / 2;
    const auto add_half = [&](int child) {
      return divide(cells, level + 1, begins.subspan(child * half, half + 1));
    };
    if (begins[half] == range.begin) return add_half(1);
    if (begins[half] == range.end) return add_half(0);
    return add_inner(cells.axes[level], add_half);
  }

  NodeId refit(Range range) {
    spare_.grow_to(std::bit_ceil(range.size()));
    for (std::uint32_t i = 0; i < range.size(); ++i) spare_[i] = tree_.site_at(range.begin + i);
    return sort_and_divide(range, [this](std::uint32_t i) { return spare_[i]; });
  }

  /// Fills `range` with the sites that `site_at` gives, and adds their subtree.
  template <class SiteAt>
  NodeId sort_and_divide(Range range, SiteAt site_at) {
    const std::uint32_t count = range.size();
    const Box<dimensions> box = box_of(count, site_at);
    if (!Order::can_divide(box)) {
      for (std::uint32_t i = 0; i < count; ++i) put(range.begin + i, site_at(i));
      return halve(range);
    }
    const int bits = std::min(static_cast<int>(std::bit_width(count)) - 1, Order::most_bits);
    order_.fit(box, bits);
    Cells cells{order_.axes(), std::vector<std::uint32_t>((1U << bits) + 1)};
    for (std::uint32_t i = 0; i < count; ++i) {
      keys_[i] = order_.key_of(site_at(i).position);
      ++cells.begins[keys_[i] + 1];
    }
    // Entry k + 1 is where the next site of cell k goes, and so ends as the begin of cell k + 1.
    std::exclusive_scan(cells.begins.begin(), cells.begins.end(), cells.begins.begin(),
                        range.begin);
    for (std::uint32_t i = 0; i < count; ++i) {
      put(cells.begins[keys_[i] + 1]++, site_at(i));
    }
    return divide(cells, 0, cells.begins);
  }

  void set_fences() {
    Buffer<Node>& nodes = tree_.nodes_;
    nodes[root].fence.low.fill(-std::numeric_limits<double>::infinity());
    nodes[root].fence.high.fill(std::numeric_limits<double>::infinity());
    for (NodeId id = 0; id < tree_.node_count_; ++id) {
      const Node& node = nodes[id];
      if (node.is_leaf()) continue;
      Node& first = nodes[id + 1];
      Node& second = nodes[node.second_child];
      const std::uint32_t axis = node.first_or_axis;
      first.fence = second.fence = node.fence;
      first.fence.high[axis] = std::min(node.fence.high[axis], second.box.low[axis]);
      second.fence.low[axis] = std::max(node.fence.low[axis], first.box.high[axis]);
    }
  }

  PointTree& tree_;
  Order order_;
  Buffer<typename Order::Key> keys_;
  Buffer<Site<dimensions>> spare_;
};

template <std::size_t dimensions>
PointTree<dimensions>::PointTree(std::span<const double> coordinates)
    : axis_stride_(coordinates.size() / dimensions + leaf_capacity),
      coordinates_(dimensions * axis_stride_),
      indexes_(coordinates.size() / dimensions),
      nodes_(indexes_.size() / 6 + 1) {
  Builder(*this).build(coordinates);
}

template <std::size_t dimensions>
Group PointTree<dimensions>::locate(const Site<dimensions>& site, NodeId id) const {
  const Node& node = nodes_[id];
  if (size_between<ChebyshevMeasure>(node.box, Box<dimensions>::around(site.position)) > 0)
    return {};
  if (!node.is_leaf()) {
    const Group first = locate(site, id + 1);
    return first.points != 0 ? first : locate(site, node.second_child);
  }
  for (int bit = 0; bit < std::countr_one(node.all); ++bit) {
    if (indexes_[node.first_or_axis + bit] == site.index) return {id, LeafBits{1} << bit};
  }
  return {};
}

template class PointTree<2>;
template class PointTree<3>;

}  // namespace gridroute::points
