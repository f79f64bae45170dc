#include "index/hubs/hub_forest.hpp"

#include <algorithm>

#include "base/compiler.hpp"

namespace gridroute::index {

HubForest::HubForest(const VisibilityGraph& graph, Effort& effort)
    : graph_(graph),
      effort_(effort),
      labels_(graph.size()),
      is_hub_(graph.size()),
      to_hub_(graph.size(), no_hub_way),
      to_corner_(graph.size(), no_hub_way) {}

void HubForest::add_hub(WallCorner corner) {
  grow(corner, nodes_, [this](WallCorner reached, HubLength length) {
    overflowed_ = overflowed_ || length > HubEntry::longest;
    labels_[reached].emplace_back(hubs_, length);
  });
  is_hub_[corner] = 1;
  ++hubs_;
}

void HubForest::try_hub(WallCorner corner, List<TreeNode>& nodes) {
  grow(corner, nodes, [](WallCorner /*reached*/, HubLength /*length*/) {});
}

/// Dijkstra's search. No link is shorter than a cell, so slots of that width are exact.
template <class Reach>
void HubForest::grow(WallCorner root, List<TreeNode>& nodes, Reach reach) {
  const auto add = [&](TreeNode node, HubLength length, std::span<const Sightline> links) {
    effort_.spend(20 + 3 * std::ssize(links));
    offer(links, length, static_cast<std::uint32_t>(nodes.size()));
    nodes.push_back(node);
    reach(node.corner, length);
  };
  for (const HubEntry entry : labels_[root]) to_hub_[entry.hub()] = entry.length();
  queue_.clear(1);
  to_corner_[root] = 0;
  add({root, TreeNode::no_parent}, 0, graph_.links_of(root));
  queue_.drain(SlotQueue<Offer>::no_limit, [&](Offer way) {
    const Sightline came{way.flank, way.onward, 0};
    if (way.length != to_corner_[came.corner()]) return;
    effort_.spend(20 + std::ssize(labels_[came.corner()]) / 2);
    if (!is_covered(came.corner(), way.length))
      add({came.corner(), way.parent}, way.length, graph_.after(came));
  });
  queue_.recall([this](Offer way) { to_corner_[way.flank / 2] = no_hub_way; });
  to_corner_[root] = no_hub_way;
  for (const HubEntry entry : labels_[root]) to_hub_[entry.hub()] = no_hub_way;
}

void HubForest::offer(std::span<const Sightline> links, HubLength before, std::uint32_t parent) {
  for (const Sightline& link : links) {
    const HubLength length = before + hub_length(link.length);
    if (length >= to_corner_[link.corner()] || is_hub(link.corner())) continue;
    to_corner_[link.corner()] = length;
    prefetch(&labels_[link.corner()]);
    queue_.push(length >> hub_length_shift, {length, link.flank, link.onward, parent});
  }
}

/// The hubs that are nearest, and so the likeliest to lie on the way, come last.
bool HubForest::is_covered(WallCorner corner, HubLength length) const {
  return std::any_of(labels_[corner].rbegin(), labels_[corner].rend(), [&](HubEntry entry) {
    return to_hub_[entry.hub()] + entry.length() <= length;
  });
}

}  // namespace gridroute::index
