// The bitmaps of the cells that a route may enter.  Memory: a bit a cell each.
#pragma once

#include "grid/bit_grid.hpp"

namespace gridroute::index {

class IndexedGrid;

/// What they share.
struct BitmapIndex {
  static constexpr bool patchable = true;

  std::size_t bytes() const { return cells.bytes(); }

  BitGrid cells;
};

/// The cells that are no wall, have a finite cost and lie in no zone.
struct OutsideZones : BitmapIndex {
  static OutsideZones of(const IndexedGrid& grid);
  OutsideZones clone() const { return {{cells.clone()}}; }
  void patch(const IndexedGrid& grid, Window changed);
};

/// Those of them that the clearance leaves.
struct OutsideClearance : BitmapIndex {
  static OutsideClearance of(const IndexedGrid& grid);
  OutsideClearance clone() const { return {{cells.clone()}}; }
  void patch(const IndexedGrid& grid, Window changed);
};

/// Those of them at which the body has room.
struct RoomForBody : BitmapIndex {
  static RoomForBody of(const IndexedGrid& grid);
  RoomForBody clone() const { return {{cells.clone()}}; }
  void patch(const IndexedGrid& grid, Window changed);
};

/// The cells at which the body would have room without the zones and the clearance.
struct OffTheWalls : BitmapIndex {
  static OffTheWalls of(const IndexedGrid& grid);
  OffTheWalls clone() const { return {{cells.clone()}}; }
  void patch(const IndexedGrid& grid, Window changed);
};

/// The free cells with rows and columns swapped.
struct FreeColumns : BitmapIndex {
  static FreeColumns of(const IndexedGrid& grid);
  FreeColumns clone() const { return {{cells.clone()}}; }
  void patch(const IndexedGrid& grid, Window changed);
};

}  // namespace gridroute::index
