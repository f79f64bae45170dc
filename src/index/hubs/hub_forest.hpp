// Pruned labelling (Akiba, Iwata and Yoshida, 2013). Each hub in turn grows its tree of shortest
// lines, but not past a corner to which the earlier hubs already know as short a way.
#pragma once

#include <vector>

#include "base/queues/slot_queue.hpp"
#include "index/hubs/hub_entry.hpp"
#include "index/visibility/visibility_graph.hpp"

namespace gridroute::index {

/// A corner in a tree. Trees stand one after another in a list, and parents before their children.
struct TreeNode {
  static constexpr std::uint32_t no_parent = ~std::uint32_t{0};

  WallCorner corner;
  std::uint32_t parent;
};

class HubForest {
 public:
  HubForest(const VisibilityGraph& graph, Effort& effort);

  /// The trees of the hubs, in their order.
  const List<TreeNode>& nodes() const { return nodes_; }
  /// The entries of a corner's nodes, in their order. Once it is a hub, the last is its own.
  const std::vector<HubEntry>& label_of(WallCorner corner) const { return labels_[corner]; }
  bool is_hub(WallCorner corner) const { return is_hub_[corner] != 0; }
  /// Whether a way was too long for its entry.
  bool overflowed() const { return overflowed_; }

  void add_hub(WallCorner corner);
  /// Appends to `nodes` the tree that a corner would have as the next hub.
  void try_hub(WallCorner corner, List<TreeNode>& nodes);

 private:
  struct Offer {
    HubLength length;
    std::uint32_t flank;
    std::uint32_t onward;
    std::uint32_t parent;
  };

  template <class Reach>
  void grow(WallCorner root, List<TreeNode>& nodes, Reach reach);
  void offer(std::span<const Sightline> links, HubLength before, std::uint32_t parent);
  bool is_covered(WallCorner corner, HubLength length) const;

  const VisibilityGraph& graph_;
  Effort& effort_;
  List<TreeNode> nodes_;
  std::vector<std::vector<HubEntry>> labels_;
  std::vector<std::uint8_t> is_hub_;
  Hub hubs_ = 0;
  bool overflowed_ = false;

  /// From the root at hand: to each of its hubs, and to each corner.
  std::vector<HubLength> to_hub_;
  std::vector<HubLength> to_corner_;
  SlotQueue<Offer> queue_;
};

}  // namespace gridroute::index
