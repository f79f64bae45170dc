// The graph of a grid's corners with their landmarks. It takes as long as a few dozen searches to
// build.
#pragma once

#include <optional>
#include <vector>

#include "index/corners/landmarks.hpp"

namespace gridroute::index {

class IndexedGrid;

struct CornerIndex {
  CornerIndex(CornerGraph built, const Regions& regions)
      : graph(std::move(built)), landmarks(measure_landmarks(graph, regions)) {}

  CornerGraph graph;
  std::vector<LandmarkDistances> landmarks;
};

/// The index of a grid, unless it would take more than about a gigabyte.
struct BoundedCornerIndex {
  /// Any change may alter every distance from a landmark.
  static constexpr bool patchable = false;

  BoundedCornerIndex(const IndexedGrid& grid, Moves moves);
  std::size_t bytes() const {
    return index ? index->graph.bytes() + bytes_of(index->landmarks) : 0;
  }

  std::optional<CornerIndex> index;
};

}  // namespace gridroute::index
