#include "index/hierarchy/hierarchy_index.hpp"

namespace gridroute::index {
namespace {

/// Whether all ways up to the roots are so short that two of them together fit a label.
bool holds_its_routes(const HierarchyIndex& index) {
  for (CornerRank rank = index.hierarchy.first_trunk(); rank < index.hierarchy.size(); ++rank) {
    if (index.labels.distance(rank, 0) > too_long / 2) return false;
  }
  return true;
}

}  // namespace

BoundedHierarchy::BoundedHierarchy(const BitGrid& free, Moves moves) {
  constexpr std::int64_t most_corners = 1'000'000;
  constexpr std::size_t most_links = 1'000'000;
  constexpr Work most_work = 500'000'000;
  constexpr std::size_t most_shortcuts = 3'000'000;
  constexpr std::int64_t most_entries = 25'000'000;
  // Past the usual size, the lowest corners become twigs, which have no labels.
  // Benchmark: batches.
  constexpr std::int64_t usual_entries = 2'000'000;
  constexpr std::uint32_t largest_twig = 63;
  std::optional<CornerGraph> graph = CornerGraph::build(free, moves, most_corners, most_links);
  if (!graph) return;
  const std::optional<Elimination> elimination = eliminate(*graph, most_work);
  if (!elimination || elimination->neighbours.size() > most_shortcuts) return;
  Hierarchy hierarchy(*graph, *elimination, usual_entries, largest_twig);
  if (hierarchy.trunk_entries() > most_entries) return;
  if (!holds_its_routes(index.emplace(std::move(*graph), std::move(hierarchy)))) index.reset();
}

}  // namespace gridroute::index
