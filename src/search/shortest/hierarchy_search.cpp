#include "search/shortest/hierarchy_search.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <utility>

#include "base/cpu.hpp"

namespace gridroute::search {

inline void HierarchySearch::Ascent::offer(const Hierarchy& hierarchy, CornerRank rank, Way way) {
  Way& known = ways_[rank];
  if (known.distance == too_long && way.distance < too_long) {
    if (rank >= hierarchy.first_trunk()) {
      trunk.push_back(rank);
    } else {
      twigs.push_back(rank);
      waiting_.insert(std::ranges::upper_bound(waiting_, rank, std::greater()), rank);
    }
  }
  known = way.distance < known.distance ? way : known;
}

inline void HierarchySearch::Ascent::climb(const Hierarchy& hierarchy, const CornerView& view) {
  for (std::vector<CornerRank>* const reached : {&twigs, &trunk}) {
    for (const CornerRank rank : *reached) ways_[rank] = {};
    reached->clear();
  }
  waiting_.clear();
  ways_.resize(std::max<std::size_t>(ways_.size(), hierarchy.size()));
  for (const CornerLink link : view.links())
    offer(hierarchy, hierarchy.rank_of(link.to), {std::min(link.length, too_long)});
  while (!waiting_.empty()) {
    const CornerRank rank = waiting_.back();
    waiting_.pop_back();
    for (const Shortcut& shortcut : hierarchy.shortcuts_of(rank))
      offer(hierarchy, shortcut.to, {distance_to(rank) + shortcut.length, rank});
  }
}

inline std::uint32_t HierarchySearch::shared_ancestors(CornerRank one, CornerRank other) const {
  if (one == other) return index_->hierarchy.depth_of(one) + 1;
  return index_->labels.shared_ancestors(std::min(one, other), std::max(one, other));
}

/// Weighs the ancestors that all of these corners share, from one depth up to another.
[[GRIDROUTE_NOINLINE]] void HierarchySearch::meet_at_shared(std::span<const CornerRank> heads,
                                                            std::span<const CornerRank> tails,
                                                            std::uint32_t from, std::uint32_t to) {
  constexpr std::uint32_t lanes = LabelBlock::lanes;
  const TrunkLabels& labels = index_->labels;
  const std::uint32_t first = from / lanes;
  const std::uint32_t end = LabelBlock::count_for(to);
  const auto merge = [&](const Ascent& ascent, std::span<const CornerRank> ranks,
                         std::vector<LabelBlock>& merged) {
    merged.assign(end, {});
    for (const CornerRank rank : ranks) {
      const LabelBlock* const label = labels.label_of(rank);
      const ShortDistance before = ascent.distance_to(rank);
      for (std::uint32_t block = first; block < end; ++block)
        merged[block].shorten(label[block], before);
    }
  };
  run_vectorized([&] {
    for (const CornerRank rank : tails) prefetch(labels.label_of(rank) + first);
    merge(from_start_, heads, start_label_);
    merge(from_goal_, tails, goal_label_);
    const ShortDistance* const up = start_label_[0].distances.data();
    const ShortDistance* const down = goal_label_[0].distances.data();
    ShortDistance least = too_long;
    for (std::uint32_t depth = from; depth < to; ++depth)
      least = std::min(least, up[depth] + down[depth]);
    if (least == too_long || least >= best_.length) return;
    std::uint32_t depth = from;
    while (up[depth] + down[depth] != least) ++depth;
    const auto nearest = [&](const Ascent& ascent, std::span<const CornerRank> ranks,
                             ShortDistance length) {
      return *std::ranges::find(ranks, length, [&](CornerRank rank) {
        return ascent.distance_to(rank) + labels.distance(rank, depth);
      });
    };
    best_ = {least, nearest(from_start_, heads, up[depth]), nearest(from_goal_, tails, down[depth]),
             depth};
  });
}

/// Weighs each ancestor that a head shares with a tail, from the depth `done` on. First come those
/// that all of these corners share. Only corners in the same branch below have more in common, so
/// each branch is then taken by itself.
void HierarchySearch::meet(std::span<CornerRank> heads, std::span<CornerRank> tails,
                           std::uint32_t done) {
  if (heads.empty() || tails.empty()) return;
  const auto [first_head, last_head] = std::ranges::minmax(heads);
  const auto [first_tail, last_tail] = std::ranges::minmax(tails);
  const std::uint32_t shared =
      shared_ancestors(std::min(first_head, first_tail), std::max(last_head, last_tail));
  if (shared > done) meet_at_shared(heads, tails, done, shared);
  // Mostly the two sides part right there.
  if (last_head < first_tail && shared_ancestors(last_head, first_tail) == shared) return;
  if (last_tail < first_head && shared_ancestors(last_tail, first_head) == shared) return;
  while (!heads.empty() && !tails.empty()) {
    const CornerRank leader = heads.front();
    const auto branch_of = [&](std::span<CornerRank>& ranks) {
      const auto rest = std::ranges::partition(
          ranks, [&](CornerRank rank) { return shared_ancestors(leader, rank) > shared; });
      const std::span<CornerRank> branch(ranks.begin(), rest.begin());
      ranks = rest;
      return branch;
    };
    if (shared_ancestors(leader, leader) == shared) {
      // It is itself the last shared ancestor, and so lies in no branch.
      heads = heads.subspan(1);
    } else {
      meet(branch_of(heads), branch_of(tails), shared);
    }
  }
}

std::optional<Path> HierarchySearch::find(const HierarchyIndex& index, Cell start, Cell goal) {
  index_ = &index;
  if (std::optional<Path> path = ends_.open_way(index.graph, start, goal)) return path;
  ends_.look_from(index.graph, start, goal);
  from_start_.climb(index.hierarchy, ends_.start());
  from_goal_.climb(index.hierarchy, ends_.goal());
  best_ = {ends_.direct_length()};
  for (const CornerRank rank : from_start_.twigs) {
    const ShortDistance length = from_start_.distance_to(rank) + from_goal_.distance_to(rank);
    if (length < best_.length) best_ = {length, rank, rank, index.hierarchy.depth_of(rank)};
  }
  meet(from_start_.trunk, from_goal_.trunk, 0);
  if (best_.length >= too_long) return std::nullopt;
  return best_.head == no_rank ? ends_.direct_path() : trace();
}

/// Lists the shortcuts up to the ancestor at which the route turns, and gives the corner in view
/// from which they set out.
CornerRank HierarchySearch::list_way_up(const Ascent& ascent, CornerRank top,
                                        std::vector<Hierarchy::Step>& steps) const {
  const Hierarchy& hierarchy = index_->hierarchy;
  const TrunkLabels& labels = index_->labels;
  steps.clear();
  CornerRank first = top;
  for (CornerRank lower = 0; (lower = ascent.before(first)) != no_rank; first = lower)
    steps.push_back(hierarchy.step(lower, first));
  std::ranges::reverse(steps);
  const std::uint32_t depth = best_.depth;
  const auto length_by = [&](const Shortcut& shortcut) {
    return shortcut.length + labels.distance(shortcut.to, depth);
  };
  while (hierarchy.depth_of(top) != depth) {
    // The first that fits is one that the labels need, and comes before any that leads past the
    // ancestor, whose label would not reach to its depth.
    const Shortcut& next =
        *std::ranges::find(hierarchy.shortcuts_of(top), labels.distance(top, depth), length_by);
    index_->paths.expect(hierarchy, next);
    steps.push_back({std::exchange(top, next.to), &next});
  }
  return first;
}

Path HierarchySearch::trace() {
  const Hierarchy& hierarchy = index_->hierarchy;
  const Corner first = hierarchy.corner_of(list_way_up(from_start_, best_.head, way_up_));
  const Corner last = hierarchy.corner_of(list_way_up(from_goal_, best_.tail, way_down_));
  return ends_.path_through(first, last, [&](TidyPath& path) {
    for (const Hierarchy::Step step : way_up_)
      index_->paths.add_to(path, index_->graph, hierarchy, step, true);
    for (const Hierarchy::Step step : std::views::reverse(way_down_))
      index_->paths.add_to(path, index_->graph, hierarchy, step, false);
  });
}

}  // namespace gridroute::search
