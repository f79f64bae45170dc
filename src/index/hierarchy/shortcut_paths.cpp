#include "index/hierarchy/shortcut_paths.hpp"

#include <algorithm>
#include <ranges>

namespace gridroute::index {
namespace {

/// Long listings save most on small maps, and would take too much memory on large ones.
/// Benchmark: batches.
std::size_t most_waypoints_for(const Hierarchy& hierarchy) {
  constexpr std::size_t in_all = 1 << 24;
  return std::clamp<std::size_t>(in_all / (hierarchy.shortcut_count() + 1), 8, 128);
}

}  // namespace

ShortcutPaths::ShortcutPaths(const CornerGraph& graph, const Hierarchy& hierarchy,
                             const TrunkLabels& labels)
    : most_waypoints_(most_waypoints_for(hierarchy)), listings_(hierarchy.shortcut_count()) {
  TidyPath path;
  Effort effort;
  for (CornerRank rank = hierarchy.first_trunk(); rank < hierarchy.size(); ++rank) {
    for (const Shortcut& shortcut : hierarchy.shortcuts_of(rank)) {
      effort.spend(60);
      if (labels.is_needed(hierarchy.number_of(shortcut)))
        list(graph, hierarchy, rank, shortcut, path);
    }
  }
}

/// Lists a shortcut and its halves, unless that has been done. Gives the size of its listing.
std::uint32_t ShortcutPaths::list(const CornerGraph& graph, const Hierarchy& hierarchy,
                                  CornerRank lower, const Shortcut& shortcut, TidyPath& path) {
  Listing& listing = listings_[hierarchy.number_of(shortcut)];
  if (listing.size != 0) return listing.size;
  listing.size = Listing::by_halves;
  const Cell start = graph[hierarchy.corner_of(lower)];
  if (const CornerRank middle = shortcut.middle; middle == no_rank) {
    path.begin(graph.finder(), start);
    path.add_link(graph[hierarchy.corner_of(shortcut.to)]);
  } else {
    const Shortcut& down = *hierarchy.step(middle, lower).shortcut;
    const Shortcut& up = *hierarchy.step(middle, shortcut.to).shortcut;
    const std::uint32_t first = list(graph, hierarchy, middle, down, path);
    const std::uint32_t second = list(graph, hierarchy, middle, up, path);
    if (std::min(first, second) == Listing::by_halves || first + second > most_waypoints_)
      return listing.size;
    path.begin(graph.finder(), start);
    add_listed(path, listings_[hierarchy.number_of(down)], false);
    add_listed(path, listings_[hierarchy.number_of(up)], true);
  }
  listing = {static_cast<std::uint32_t>(waypoints_.size()),
             static_cast<std::uint32_t>(path.waypoints().size())};
  for (const auto [row, col] : path.waypoints())
    waypoints_.push_back({static_cast<std::uint16_t>(row), static_cast<std::uint16_t>(col)});
  return listing.size;
}

void ShortcutPaths::add_to(TidyPath& path, const CornerGraph& graph, const Hierarchy& hierarchy,
                           Hierarchy::Step step, bool upwards) const {
  const Shortcut& shortcut = *step.shortcut;
  const Listing listing = listings_[hierarchy.number_of(shortcut)];
  const CornerRank from = upwards ? step.lower : shortcut.to;
  const CornerRank to = upwards ? shortcut.to : step.lower;
  if (listing.size > Listing::by_halves) {
    add_listed(path, listing, upwards);
  } else if (shortcut.middle == no_rank) {
    path.add_link(graph[hierarchy.corner_of(to)]);
  } else {
    add_to(path, graph, hierarchy, hierarchy.step(shortcut.middle, from), false);
    add_to(path, graph, hierarchy, hierarchy.step(shortcut.middle, to), true);
  }
}

void ShortcutPaths::add_listed(TidyPath& path, Listing listing, bool upwards) const {
  const std::span waypoints(waypoints_.data() + listing.first, listing.size);
  if (upwards) {
    path.add_tidy(waypoints.subspan(1));
  } else {
    path.add_tidy(std::views::reverse(waypoints.first(listing.size - 1)));
  }
}

}  // namespace gridroute::index
