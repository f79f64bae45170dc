// The corners of a grid, each linked to those in plain view of it: a subgoal graph (Uras, Koenig
// and Hernández, 2013) less the links that no taut route uses. It holds a shortest route between
// any two cells, once they are linked to the corners in their own view.
// Needs: no costs and no corner cutting.  Memory: 20 bytes a corner and 32 a link.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "search/corners/corner_finder.hpp"
#include "search/ruler.hpp"

namespace gridroute {

/// One way along a link.
struct Link {
  /// In the units of `whole_ruler`.
  double length;
  Corner to;
  /// −1 westwards, 1 eastwards, 0 along a column.
  int way;
};

class CornerGraph {
 public:
  /// Gives up if there are more than `most_links`.
  static std::optional<CornerGraph> build(CornerFinder finder, std::size_t most_links);

  const CornerFinder& finder() const { return finder_; }
  const Ruler& ruler() const { return ruler_; }
  Corner size() const { return static_cast<Corner>(finder_.cells().size()); }
  Cell operator[](Corner corner) const { return finder_.cells()[corner]; }

  /// The links on which a shortest route may go on, if it came to `corner` by that `way`. It never
  /// turns from east to west, or back, at a single corner.
  std::span<const Link> onward(Corner corner, int way) const {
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
  Ruler ruler_;
  /// Grouped by corner, and then by way.
  Buffer<Link> links_;
  std::vector<std::uint32_t> first_links_;
};

}  // namespace gridroute
