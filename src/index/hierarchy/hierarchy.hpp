// The corners as a forest, in which each has *shortcuts* up to some of its ancestors. Between any
// two, a shortest route goes only up by shortcuts and then only down. It is a contraction hierarchy
// that is built without witnesses (Dibbelt, Strasser and Wagner, 2016).
//
// A corner's shortcuts lead to the neighbours that it had when it was eliminated. Each is the
// shortest way between its ends by lower corners. One by higher corners may be far shorter, and
// then no route takes the shortcut.
//
// The upper part of the forest is its *trunk*, whose corners get `TrunkLabels`. The small subtrees
// below that are *twigs*, which a question climbs shortcut by shortcut.
// Memory: 16 bytes a corner, and 12 for each of its five to twenty shortcuts.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "index/hierarchy/elimination.hpp"

namespace gridroute::index {

/// A corner's number in the forest. It is less than those of its ancestors.
using CornerRank = std::uint32_t;
inline constexpr CornerRank no_rank = ~CornerRank{0};

/// A `Distance`, of which four can be added. Any that is `too_long` or more counts as that.
using ShortDistance = std::uint32_t;
inline constexpr ShortDistance too_long = (ShortDistance{1} << 30) - 1;

struct Shortcut {
  CornerRank to;
  ShortDistance length;
  /// The lower corner that has shortcuts to both its ends, or `no_rank` if it is a link of the
  /// graph.
  CornerRank middle;
};

class Hierarchy {
 public:
  /// A shortcut with its lower end.
  struct Step {
    CornerRank lower;
    const Shortcut* shortcut;
  };

  /// The twigs grow until the trunk has at most `most_entries`, but never past `largest_twig`
  /// corners each.
  Hierarchy(const CornerGraph& graph, const Elimination& elimination, std::int64_t most_entries,
            std::uint32_t largest_twig);

  std::size_t bytes() const { return bytes_of(ranks_, corners_, depths_, firsts_, shortcuts_); }

  CornerRank size() const { return static_cast<CornerRank>(ranks_.size()); }
  /// The trunk has the ranks from this one on. Among them, those of a corner's descendants come
  /// just before its own.
  CornerRank first_trunk() const { return first_trunk_; }
  CornerRank rank_of(Corner corner) const { return ranks_[corner]; }
  Corner corner_of(CornerRank rank) const { return corners_[rank]; }
  /// The number of its ancestors.
  std::uint32_t depth_of(CornerRank rank) const { return depths_[rank]; }
  /// What the trunk's labels hold: for each corner there, an entry for itself and for each
  /// ancestor.
  std::int64_t trunk_entries() const { return trunk_entries_; }

  /// In order of rank, so the first leads to its parent.
  std::span<const Shortcut> shortcuts_of(CornerRank rank) const {
    return {shortcuts_.data() + firsts_[rank], shortcuts_.data() + firsts_[rank + 1]};
  }
  /// For two that have a shortcut.
  Step step(CornerRank from, CornerRank up_to) const {
    return {from, &*std::ranges::find(shortcuts_of(from), up_to, &Shortcut::to)};
  }
  std::size_t shortcut_count() const { return shortcuts_.size(); }
  std::size_t number_of(const Shortcut& shortcut) const { return &shortcut - shortcuts_.data(); }

 private:
  /// The shortcuts that end at each corner, by their numbers and their lower ends.
  struct Arrivals {
    struct Arrival {
      CornerRank from;
      std::uint32_t shortcut;
    };

    std::span<Arrival> at(CornerRank rank) {
      return {all.data() + firsts[rank], all.data() + firsts[rank + 1]};
    }

    std::vector<std::uint32_t> firsts;
    Buffer<Arrival> all;
  };

  void rank_corners(const Elimination& elimination, std::int64_t most_entries,
                    std::uint32_t largest_twig);
  Arrivals list_shortcuts(const Elimination& elimination);
  void measure_shortcuts(const CornerGraph& graph, Arrivals arrivals);

  std::vector<CornerRank> ranks_;
  std::vector<Corner> corners_;
  std::vector<std::uint32_t> depths_;
  CornerRank first_trunk_ = 0;
  std::int64_t trunk_entries_ = 0;
  std::vector<std::uint32_t> firsts_;
  Buffer<Shortcut> shortcuts_;
};

}  // namespace gridroute::index
