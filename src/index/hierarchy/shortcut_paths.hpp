// The waypoints of shortcuts, tidied once so that a route is mostly copied together.
// Memory: 8 bytes a shortcut, and 4 for each waypoint of those that have few.
#pragma once

#include <cstdint>
#include <vector>

#include "index/corners/tidy_path.hpp"
#include "index/hierarchy/trunk_labels.hpp"

namespace gridroute::index {

class ShortcutPaths {
 public:
  /// It lists those that the labels need, and their parts.
  ShortcutPaths(const CornerGraph& graph, const Hierarchy& hierarchy, const TrunkLabels& labels);

  std::size_t bytes() const { return bytes_of(listings_, waypoints_); }

  /// Starts to fetch a shortcut's waypoints.
  void expect(const Hierarchy& hierarchy, const Shortcut& shortcut) const {
    prefetch(waypoints_.data() + listings_[hierarchy.number_of(shortcut)].first);
  }
  /// Adds a shortcut to a path, going up it or else down.
  void add_to(TidyPath& path, const CornerGraph& graph, const Hierarchy& hierarchy,
              Hierarchy::Step step, bool upwards) const;

 private:
  struct Waypoint {
    static_assert(CornerGraph::longest_side <= 1 << 16);

    operator Cell() const { return {row, col}; }

    std::uint16_t row;
    std::uint16_t col;
  };
  /// Where a shortcut's waypoints are, from its lower end.
  struct Listing {
    /// It has too many, and is put together from its halves each time.
    static constexpr std::uint32_t by_halves = 1;

    std::uint32_t first;
    /// 0 if it has not been looked at.
    std::uint32_t size;
  };

  std::uint32_t list(const CornerGraph& graph, const Hierarchy& hierarchy, CornerRank lower,
                     const Shortcut& shortcut, TidyPath& path);
  void add_listed(TidyPath& path, Listing listing, bool upwards) const;

  std::size_t most_waypoints_;
  Buffer<Listing> listings_;
  List<Waypoint> waypoints_;
};

}  // namespace gridroute::index
