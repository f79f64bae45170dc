// The corners of a grid, each linked to those in plain view of it: a subgoal graph (Uras, Koenig
// and Hernández, 2013) less the links that no taut route uses. It holds a shortest route between
// any two cells, once they are linked to the corners in their own view.
// Needs: no costs and no corner cutting.  Memory: 28 bytes a corner and 16 a link.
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

  /// Gives up if there are more than `most_links`.
  static std::optional<CornerGraph> build(CornerFinder finder, std::size_t most_links);
  CornerGraph clone() const { return {finder_.clone(), links_.clone()}; }

  /// Makes it the graph of `free`, which differs from its own cells in those that have `changed`,
  /// in order. Gives the links that are new.
  std::vector<LinkedPair> update(const BitGrid& free, std::span<const Cell> changed);

  std::size_t bytes() const { return finder_.bytes() + links_.bytes(); }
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
  CornerGraph(CornerFinder finder, LinkLists links);
  void list_own_links(Corner corner, std::vector<Corner>& in_view,
                      std::vector<Corner>& linked) const;

  CornerFinder finder_;
  OctileOf<Distance> octile_;
  LinkLists links_;
};

}  // namespace gridroute::index
