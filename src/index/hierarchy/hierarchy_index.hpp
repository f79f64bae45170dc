// All that it takes to read off a shortest route without a search. Unlike a `CornerIndex`, it
// cannot follow an edit.
#pragma once

#include <optional>

#include "index/hierarchy/shortcut_paths.hpp"

namespace gridroute::index {

struct HierarchyIndex {
  HierarchyIndex(CornerGraph its_graph, Hierarchy its_hierarchy)
      : graph(std::move(its_graph)),
        hierarchy(std::move(its_hierarchy)),
        labels(hierarchy),
        paths(graph, hierarchy, labels) {}

  std::size_t bytes() const {
    return graph.bytes() + hierarchy.bytes() + labels.bytes() + paths.bytes();
  }

  CornerGraph graph;
  Hierarchy hierarchy;
  TrunkLabels labels;
  ShortcutPaths paths;
};

/// The index of a grid, unless it would add more than about a second or 200 MB to its corner graph,
/// or its routes are too long for the labels.
struct BoundedHierarchy {
  static constexpr bool patchable = false;

  BoundedHierarchy(const BitGrid& free, Moves moves);

  std::size_t bytes() const { return index ? index->bytes() : 0; }

  std::optional<HierarchyIndex> index;
};

}  // namespace gridroute::index
