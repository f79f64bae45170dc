// The indexes for lines at any angle: the visibility graph with its landmarks, and its hub labels.
#pragma once

#include <optional>
#include <vector>

#include "index/hubs/hub_labels.hpp"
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

/// The labels of that index, unless the two together would take more.
struct BoundedHubLabels {
  static constexpr bool patchable = false;

  explicit BoundedHubLabels(const BoundedVisibilityIndex& visibility);
  /// Roughly the work that they would take.
  static double price(const VisibilityGraph& graph);

  std::size_t bytes() const { return labels ? labels->bytes() : 0; }

  std::optional<HubLabels> labels;
};

}  // namespace gridroute::index
