// Grids of walls alone that stand in for one with links or joined edges, so that the fastest
// searches can do most of its work. Each builds indexes of its own.
#pragma once

#include <memory>

#include "index/indexed_grid.hpp"

namespace gridroute::index {

class SimplerGrid {
 public:
  const IndexedGrid& grid() const { return *grid_; }
  std::size_t bytes() const;

 protected:
  SimplerGrid(BitGrid floor, Wrap wrap);

  std::shared_ptr<BitGrid> floor_;
  std::unique_ptr<IndexedGrid> grid_;
};

/// The free cells.
struct BareGrid : SimplerGrid {
  static constexpr bool patchable = true;

  BareGrid(const IndexedGrid& grid, Wrap wrap) : SimplerGrid(grid.free().clone(), wrap) {}
  BareGrid clone() const;
  void patch(const IndexedGrid& grid, Window changed);
};

/// So many `copies` of them side by side, each way that the edges are joined.
struct UnrolledGrid : SimplerGrid {
  static constexpr bool patchable = false;
  static constexpr int copies = 3;

  explicit UnrolledGrid(const IndexedGrid& grid);
};

}  // namespace gridroute::index
