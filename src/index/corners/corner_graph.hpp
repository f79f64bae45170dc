// The pivots of a grid, each linked to those in view of it. It is like a subgoal graph (Uras,
// Koenig and Hernández, 2013), less the corners and the links that no route needs. It holds a
// shortest route between any two cells, once they are linked to the corners in their own view.
// Needs: no costs and no corner cutting.
// Memory: 20 bits a cell, 44 bytes a corner and 16 a link.
#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "grid/moves/octile.hpp"
#include "index/corners/link_lists.hpp"

namespace gridroute::index {

/// In the units of `CornerGraph::octile`.
using Distance = std::int64_t;
inline constexpr Distance unreached = std::numeric_limits<Distance>::max();

class CornerGraph {
 public:
  /// The longest side of a grid whose links fit their fields.
  static constexpr int longest_side = 1 << 16;
  /// The most cells for which a `CornerFinder` stays within about a gigabyte.
  static constexpr std::int64_t largest_area = 400'000'000;

  /// Gives up on a grid past either of those, if the walls have more than `most_corners`, pivots or
  /// not, or if there are more than `most_links`.
  static std::optional<CornerGraph> build(const BitGrid& free, Moves moves,
                                          std::int64_t most_corners, std::size_t most_links);
  CornerGraph clone() const { return {finder_.clone(), links_.clone(), sights_}; }

  /// Makes it the graph of `free`, which differs from its own cells in those that have `changed`,
  /// in order. Gives the links that are new.
  std::vector<LinkedPair> update(const BitGrid& free, std::span<const Cell> changed);

  std::size_t bytes() const { return finder_.bytes() + links_.bytes() + bytes_of(sights_); }
  std::size_t link_count() const { return links_.pairs(); }
  const CornerFinder& finder() const { return finder_; }
  /// Its diagonal is √2 to within 3e-10, which ranks routes of up to 47,000 steps exactly, and
  /// longer ones within the tolerance of costs.
  const OctileOf<Distance>& octile() const { return octile_; }
  Corner size() const { return static_cast<Corner>(finder_.cells().size()); }
  Cell operator[](Corner corner) const { return finder_.cells()[corner]; }

  /// The link that makes this `move`.
  CornerLink link(Offset move, Corner to) const {
    return {static_cast<std::uint32_t>(octile_(move)), to, sign_of(move.cols)};
  }

  std::span<const CornerLink> onward(Corner corner, int way) const {
    return links_.onward(corner, way);
  }

 private:
  CornerGraph(CornerFinder finder, LinkLists links, std::vector<Window> sights);
  void relink(Corner corner, std::vector<LinkedPair>& added);

  CornerFinder finder_;
  OctileOf<Distance> octile_;
  LinkLists links_;
  /// By corner, the cells on which the links that it finds depend.
  std::vector<Window> sights_;
};

}  // namespace gridroute::index
