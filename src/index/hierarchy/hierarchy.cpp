#include "index/hierarchy/hierarchy.hpp"

#include <numeric>
#include <utility>

namespace gridroute::index {
namespace {

/// The forest of an elimination, by turn. A corner's parent is the first of its neighbours to go.
struct TurnForest {
  explicit TurnForest(const Elimination& elimination)
      : size(static_cast<std::uint32_t>(elimination.order.size())),
        parents(size, size),
        descendants(size + 1),
        depths(size) {
    std::vector<std::uint32_t> turn_of(size);
    for (std::uint32_t turn = 0; turn < size; ++turn) turn_of[elimination.order[turn]] = turn;
    Effort effort;
    for (std::uint32_t turn = 0; turn < size; ++turn, effort.spend(20)) {
      for (const Corner neighbour : elimination.neighbours_at(turn))
        parents[turn] = std::min(parents[turn], turn_of[neighbour]);
      descendants[parents[turn]] += descendants[turn] + 1;
    }
    for (std::uint32_t turn = size; turn-- > 0;)
      depths[turn] = parents[turn] == size ? 0 : depths[parents[turn]] + 1;
  }

  /// For the trunk of the corners with so many descendants or more.
  std::int64_t entries(std::uint32_t least_descendants) const {
    std::int64_t sum = 0;
    for (std::uint32_t turn = 0; turn < size; ++turn)
      sum += descendants[turn] >= least_descendants ? depths[turn] + 1 : 0;
    return sum;
  }

  /// The turns in an order in which each comes right after its descendants.
  std::vector<std::uint32_t> in_postorder() const {
    std::vector<std::uint32_t> turns(size);
    // The place before which each puts its next child.
    std::vector<std::uint32_t> ends(size + 1, size);
    for (std::uint32_t turn = size; turn-- > 0;) {
      ends[turn] = ends[parents[turn]] - 1;
      turns[ends[turn]] = turn;
      ends[parents[turn]] -= descendants[turn] + 1;
    }
    return turns;
  }

  std::uint32_t size;
  /// For a root, `size`.
  std::vector<std::uint32_t> parents;
  std::vector<std::uint32_t> descendants;
  std::vector<std::uint32_t> depths;
};

}  // namespace

Hierarchy::Hierarchy(const CornerGraph& graph, const Elimination& elimination,
                     std::int64_t most_entries, std::uint32_t largest_twig)
    : ranks_(graph.size()), firsts_(graph.size() + 1), shortcuts_(elimination.neighbours.size()) {
  rank_corners(elimination, most_entries, largest_twig);
  measure_shortcuts(graph, list_shortcuts(elimination));
}

void Hierarchy::rank_corners(const Elimination& elimination, std::int64_t most_entries,
                             std::uint32_t largest_twig) {
  const TurnForest forest(elimination);
  std::uint32_t twig = 0;
  while ((trunk_entries_ = forest.entries(twig)) > most_entries && twig < largest_twig)
    twig = std::min(2 * twig + 1, largest_twig);
  std::vector<std::uint32_t> turns = forest.in_postorder();
  const auto trunk = std::ranges::stable_partition(
      turns, [&](std::uint32_t turn) { return forest.descendants[turn] < twig; });
  first_trunk_ = static_cast<CornerRank>(trunk.begin() - turns.begin());
  for (const std::uint32_t turn : turns) {
    ranks_[elimination.order[turn]] = static_cast<CornerRank>(corners_.size());
    corners_.push_back(elimination.order[turn]);
    depths_.push_back(forest.depths[turn]);
  }
}

/// Two counting sorts: by the upper end, and then by the lower.
Hierarchy::Arrivals Hierarchy::list_shortcuts(const Elimination& elimination) {
  Arrivals arrivals{std::vector<std::uint32_t>(size() + 1),
                    Buffer<Arrivals::Arrival>(shortcuts_.size())};
  for (const Corner upper : elimination.neighbours) ++arrivals.firsts[ranks_[upper]];
  std::partial_sum(arrivals.firsts.begin(), arrivals.firsts.end(), arrivals.firsts.begin());
  Effort effort;
  for (std::size_t turn = 0; turn < size(); ++turn) {
    const CornerRank lower = ranks_[elimination.order[turn]];
    const std::span neighbours = elimination.neighbours_at(turn);
    effort.spend(10 + 5 * std::ssize(neighbours));
    firsts_[lower] = static_cast<std::uint32_t>(neighbours.size());
    for (const Corner upper : neighbours)
      arrivals.all[--arrivals.firsts[ranks_[upper]]].from = lower;
  }
  std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
  for (CornerRank upper = size(); upper-- > 0;) {
    effort.spend(10 + 5 * std::ssize(arrivals.at(upper)));
    for (auto& [lower, shortcut] : arrivals.at(upper)) {
      shortcut = --firsts_[lower];
      shortcuts_[shortcut].to = upper;
    }
  }
  return arrivals;
}

/// A shortcut is its link, or the shortest pair of shortcuts from a lower corner to its two ends.
void Hierarchy::measure_shortcuts(const CornerGraph& graph, Arrivals arrivals) {
  // Packs a length above a middle, so that one comparison picks both. The middle is stored plus
  // one, which turns `no_rank` into 0 and lets a link win a tie.
  const auto way = [](std::uint64_t length, CornerRank middle) {
    return length << 32 | (middle + 1);
  };
  // By upper end, for the lower end at hand.
  std::vector<std::uint64_t> best(size());
  Effort effort;
  for (CornerRank rank = 0; rank < size(); ++rank) {
    const std::span own(shortcuts_.data() + firsts_[rank], shortcuts_.data() + firsts_[rank + 1]);
    for (const Shortcut& shortcut : own) best[shortcut.to] = way(too_long, no_rank);
    for (const CornerLink link : graph.onward(corners_[rank], 0))
      best[ranks_[link.to]] = way(std::min(link.length, too_long), no_rank);
    for (const auto [lower, number] : arrivals.at(rank)) {
      const std::uint64_t down = way(shortcuts_[number].length, lower);
      effort.spend(10 + firsts_[lower + 1] - number);
      for (std::uint32_t other = number + 1; other < firsts_[lower + 1]; ++other) {
        const Shortcut& up = shortcuts_[other];
        best[up.to] = std::min(best[up.to], down + way(up.length, no_rank));
      }
    }
    for (Shortcut& shortcut : own) {
      shortcut.length = static_cast<ShortDistance>(best[shortcut.to] >> 32);
      shortcut.middle = static_cast<CornerRank>(best[shortcut.to]) - 1;
    }
  }
}

}  // namespace gridroute::index
