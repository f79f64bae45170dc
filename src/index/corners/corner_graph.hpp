// The corners of a grid, each linked to those in plain view of it: a subgoal graph (Uras, Koenig
// and Hernández, 2013) less the links that no taut route uses. It holds a shortest route between
// any two cells, once they are linked to the corners in their own view.
// Needs: no costs and no corner cutting.  Memory: 20 bytes a corner and 16 a link.
#pragma once

#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "grid/moves/octile.hpp"
#include "index/corners/corner_finder.hpp"

namespace gridroute::index {

/// In the units of `CornerGraph::octile`.
using Distance = std::int64_t;
inline constexpr Distance unreached = std::numeric_limits<Distance>::max();

/// One way along a link.
struct CornerLink {
  std::uint32_t length;
  Corner to : 30;
  /// −1 westwards, 1 eastwards, 0 along a column.
  int way : 2;
};

class CornerGraph {
 public:
  /// The longest side of a grid whose links fit their fields.
  static constexpr int longest_side = 1 << 16;

  /// Gives up if there are more than `most_links`.
  static std::optional<CornerGraph> build(CornerFinder finder, std::size_t most_links);

  std::size_t bytes() const { return finder_.bytes() + bytes_of(links_, first_links_); }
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

  /// The links on which a shortest route may go on, if it came to `corner` by that `way`. It never
  /// turns from east to west, or back, at a single corner.
  std::span<const CornerLink> onward(Corner corner, int way) const {
    const std::uint32_t* const firsts = &first_links_[group_of(corner, -1)];
    return {links_.data() + firsts[way > 0 ? 1 : 0], links_.data() + firsts[way < 0 ? 2 : 3]};
  }

 private:
  struct Pair {
    Corner from;
    Corner to;
  };

  CornerGraph(CornerFinder finder, std::span<const Pair> pairs);
  static std::size_t group_of(Corner corner, int way) { return std::size_t{3} * corner + way + 1; }

  CornerFinder finder_;
  OctileOf<Distance> octile_;
  /// Grouped by corner, and then by way.
  Buffer<CornerLink> links_;
  std::vector<std::uint32_t> first_links_;
};

}  // namespace gridroute::index
