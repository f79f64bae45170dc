// Grids of walls alone that stand in for one with links or joined edges, so that the fastest
// searches can do most of its work. Each builds indexes of its own.
#pragma once

#include <memory>

#include "index/indexed_grid.hpp"

namespace gridroute::index {

struct SimplerGrid {
  static constexpr bool patchable = false;
  /// An unrolled grid has so many copies side by side, each way that its edges are joined.
  static constexpr int copies = 3;

  /// The free cells, with these edges joined.
  static SimplerGrid of_free_cells(const IndexedGrid& grid, Wrap wrap);
  static SimplerGrid unrolled(const IndexedGrid& grid);

  std::size_t bytes() const;

  std::unique_ptr<const IndexedGrid> grid;
};

}  // namespace gridroute::index
