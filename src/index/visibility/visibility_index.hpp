// The visibility graph of a grid with its landmarks.
#pragma once

#include <optional>
#include <vector>

#include "index/visibility/visibility_landmarks.hpp"

namespace gridroute::index {

class IndexedGrid;

struct VisibilityIndex {
  VisibilityGraph graph;
  std::vector<LandmarkDistances> landmarks;
};

/// The index of a grid, unless it would take more than `most_bytes`.
struct BoundedVisibilityIndex {
  /// One changed cell may cut or open links all over the grid.
  static constexpr bool patchable = false;
  static constexpr std::size_t most_bytes = 200'000'000;

  explicit BoundedVisibilityIndex(const IndexedGrid& grid);
  /// The work that it would take; infinite if it would not fit.
  static double price(const BitGrid& free);

  std::size_t bytes() const {
    return index ? index->graph.bytes() + bytes_of(index->landmarks) : 0;
  }

  std::optional<VisibilityIndex> index;
};

}  // namespace gridroute::index
