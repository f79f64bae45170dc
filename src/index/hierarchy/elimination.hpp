// Takes the corners out of their graph one by one, each time one with few neighbours, and links
// those neighbours to each other (George and Liu, 1989). The corners that part the map in two go
// last.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "index/corners/corner_graph.hpp"

namespace gridroute::index {

struct Elimination {
  /// The neighbours that the corner of this turn had when it went. All of them went later.
  std::span<const Corner> neighbours_at(std::size_t turn) const {
    return {neighbours.data() + firsts[turn], neighbours.data() + firsts[turn + 1]};
  }

  /// The corner of each turn, and where its neighbours begin.
  std::vector<Corner> order;
  std::vector<std::uint32_t> firsts{0};
  List<Corner> neighbours;
};

/// Nothing if it would take more than `most` work.
std::optional<Elimination> eliminate(const CornerGraph& graph, Work most);

}  // namespace gridroute::index
