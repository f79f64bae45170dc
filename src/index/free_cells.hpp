// The bitmaps of the cells that a route may enter.  Memory: a bit a cell each.
#pragma once

#include "grid/bit_grid.hpp"

namespace gridroute::index {

class IndexedGrid;

/// What the three share.
template <class Index>
struct BitmapIndex {
  static constexpr bool patchable = true;

  Index clone() const { return {{cells.clone()}}; }
  std::size_t bytes() const { return cells.bytes(); }

  BitGrid cells;
};

/// The cells that are no wall, have a finite cost and lie in no zone.
struct OutsideZones : BitmapIndex<OutsideZones> {
  static OutsideZones of(const IndexedGrid& grid);
  void patch(const IndexedGrid& grid, Window changed);
};

/// Those of them that the clearance leaves.
struct OutsideClearance : BitmapIndex<OutsideClearance> {
  static OutsideClearance of(const IndexedGrid& grid);
  void patch(const IndexedGrid& grid, Window changed);
};

/// The free cells with rows and columns swapped.
struct FreeColumns : BitmapIndex<FreeColumns> {
  static FreeColumns of(const IndexedGrid& grid);
  void patch(const IndexedGrid& grid, Window changed);
};

}  // namespace gridroute::index
