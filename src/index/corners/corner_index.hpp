// The graph of a grid's corners with their landmarks. It follows edits, and serves where a
// `HierarchyIndex` cannot.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "index/corners/landmarks.hpp"

namespace gridroute::index {

class IndexedGrid;

struct CornerIndex {
  CornerGraph graph;
  std::vector<LandmarkDistances> landmarks;
};

/// The index of a grid, unless it would take more than about a gigabyte.
struct BoundedCornerIndex {
  static constexpr bool patchable = true;

  /// It builds on the one that the grid had before some edits, unless that is null.
  BoundedCornerIndex(const IndexedGrid& grid, Moves moves,
                     std::unique_ptr<BoundedCornerIndex> outdated);
  BoundedCornerIndex clone() const;
  void patch(const IndexedGrid& /*grid*/, Window changed) { changed_.unite(changed); }

  std::size_t bytes() const {
    return index ? index->graph.bytes() + bytes_of(index->landmarks) : 0;
  }

  std::optional<CornerIndex> index;

 private:
  BoundedCornerIndex() = default;
  /// If it `hurries`, as after an edit, the landmarks are placed for a quick build.
  void build(const IndexedGrid& grid, Moves moves, bool hurries);
  /// False if it is better built anew.
  bool catch_up(const BitGrid& free);

  /// It holds all edits that have yet to be caught up with.
  Window changed_;
  Corner corners_when_built_ = 0;
};

}  // namespace gridroute::index
