#include "index/hubs/hub_labels.hpp"

#include <algorithm>
#include <numeric>

#include "index/hubs/hub_choice.hpp"

namespace gridroute::index {

/// Each round of hubs adds about as many entries and as much work as the one before, and labels
/// that are large take six rounds or more. So the first rounds already show whether they will fit.
std::optional<HubLabels> HubLabels::build(const VisibilityGraph& graph, std::size_t most_bytes) {
  static constexpr std::size_t usual_rounds = 6;
  constexpr Work most_work = 3'000'000'000;
  const std::size_t without_entries = (graph.link_count() + 1 + graph.size()) * sizeof(Hub);
  if (graph.size() > HubEntry::most_hubs || without_entries > most_bytes) return std::nullopt;
  const std::size_t most_entries =
      (most_bytes - without_entries) / (sizeof(HubEntry) + sizeof(Onward));
  Effort effort;
  HubForest forest(graph, effort);
  for (std::size_t round = 1, hubs = 0; hubs < graph.size(); ++round) {
    report_progress({"hubs", static_cast<std::int64_t>(hubs), graph.size()});
    const auto is_past = [round](std::uint64_t used, std::uint64_t most) {
      return used * usual_rounds > most * std::min(round, usual_rounds);
    };
    for (const WallCorner corner : choose_hubs(forest, graph.size(), effort)) {
      forest.add_hub(corner);
      if (is_past(forest.nodes().size() - ++hubs, most_entries) ||
          is_past(effort.spent(), most_work) || forest.overflowed())
        return std::nullopt;
    }
  }
  return HubLabels(graph, forest);
}

/// A counting sort of the forest's nodes by the link that leads from each to its parent.
HubLabels::HubLabels(const VisibilityGraph& graph, const HubForest& forest)
    : hubs_(graph.size()),
      first_entries_(graph.link_count() + 1),
      entries_(forest.nodes().size() - graph.size()),
      onward_(entries_.size()) {
  const List<TreeNode>& nodes = forest.nodes();
  Effort effort;
  // First the link of each node, and then the place of its entry.
  Buffer<std::uint32_t> places(nodes.size());
  for (std::size_t node = 0; node < nodes.size(); ++node, effort.spend(30)) {
    const auto [corner, parent] = nodes[node];
    if (parent == TreeNode::no_parent) continue;
    const std::span links = graph.links_of(corner);
    places[node] =
        graph.number_of(&*std::ranges::find(links, nodes[parent].corner, &Sightline::corner));
    ++first_entries_[places[node]];
  }
  std::partial_sum(first_entries_.begin(), first_entries_.end(), first_entries_.begin());
  std::vector<std::uint32_t> entries_taken(graph.size());
  for (std::size_t node = 0; node < nodes.size(); ++node, effort.spend(30)) {
    const auto [corner, parent] = nodes[node];
    const HubEntry entry = forest.label_of(corner)[entries_taken[corner]++];
    if (parent == TreeNode::no_parent) {
      hubs_[corner] = entry.hub();
      places[node] = Onward::none;
    } else {
      places[node] = --first_entries_[places[node]];
      entries_[places[node]] = entry;
      onward_[places[node]] = {nodes[parent].corner, places[parent]};
    }
  }
}

}  // namespace gridroute::index
