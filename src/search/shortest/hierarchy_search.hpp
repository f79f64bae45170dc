// Shortest route with four or eight moves, read off the labels of a `Hierarchy`. Each end climbs
// from the corners in its view to the trunk, and the best ancestor that both sides share is on the
// route. Memory: 16 bytes a corner.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "index/corners/corner_view.hpp"
#include "index/hierarchy/hierarchy_index.hpp"
#include "search/shortest/corner_search.hpp"

namespace gridroute::search {

class HierarchySearch {
 public:
  static constexpr Needs supports = CornerSearch::supports;

  /// Nothing if there is no route, or it is longer than a label holds.
  std::optional<Path> find(const HierarchyIndex& index, Cell start, Cell goal);

 private:
  /// The ways up from one end.
  class Ascent {
   public:
    void climb(const Hierarchy& hierarchy, const CornerView& view);

    /// `too_long` if it was not reached.
    ShortDistance distance_to(CornerRank rank) const { return ways_[rank].distance; }
    /// `no_rank` if it is in view.
    CornerRank before(CornerRank rank) const { return ways_[rank].before; }

    /// The corners that it has reached, below the trunk and in it.
    std::vector<CornerRank> twigs;
    std::vector<CornerRank> trunk;

   private:
    struct Way {
      ShortDistance distance = too_long;
      CornerRank before = no_rank;
    };

    void offer(const Hierarchy& hierarchy, CornerRank rank, Way way);

    /// By rank.
    std::vector<Way> ways_;
    /// The twigs that it has yet to climb from, with the lowest last.
    std::vector<CornerRank> waiting_;
  };

  /// The best route so far goes up from a corner of each side to their ancestor at some depth.
  /// Without those corners, it goes through doors alone.
  struct Meeting {
    Distance length = unreached;
    CornerRank head = no_rank;
    CornerRank tail = no_rank;
    std::uint32_t depth = 0;
  };

  std::uint32_t shared_ancestors(CornerRank one, CornerRank other) const;
  void meet(std::span<CornerRank> heads, std::span<CornerRank> tails, std::uint32_t done);
  void meet_at_shared(std::span<const CornerRank> heads, std::span<const CornerRank> tails,
                      std::uint32_t from, std::uint32_t to);
  CornerRank list_way_up(const Ascent& ascent, CornerRank top,
                         std::vector<Hierarchy::Step>& steps) const;
  Path trace();

  const HierarchyIndex* index_ = nullptr;
  CornerEnds ends_;
  Ascent from_start_;
  Ascent from_goal_;
  Meeting best_;
  /// By depth, the distance from each end to the shared ancestors that are being weighed.
  std::vector<LabelBlock> start_label_;
  std::vector<LabelBlock> goal_label_;
  std::vector<Hierarchy::Step> way_up_;
  std::vector<Hierarchy::Step> way_down_;
};

}  // namespace gridroute::search
