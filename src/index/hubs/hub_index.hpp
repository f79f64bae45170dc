#pragma once

#include <cmath>
#include <optional>

#include "index/hubs/hub_labels.hpp"
#include "index/visibility/visibility_index.hpp"

namespace gridroute::index {

/// The hub labels of a visibility index, unless the two together would pass its bound on memory.
struct BoundedHubLabels {
  static constexpr bool patchable = false;

  explicit BoundedHubLabels(const BoundedVisibilityIndex& visibility) {
    if (!visibility.index) return;
    labels = HubLabels::build(visibility.index->graph,
                              BoundedVisibilityIndex::most_bytes - visibility.bytes());
  }

  /// Roughly the work that they would take. A label grows with the root of the number of corners,
  /// as a cut through the plane does.
  static double price(const VisibilityGraph& graph) {
    constexpr double work_an_entry = 250;
    return work_an_entry * graph.size() * std::sqrt(graph.size());
  }

  std::size_t bytes() const { return labels ? labels->bytes() : 0; }

  std::optional<HubLabels> labels;
};

}  // namespace gridroute::index
