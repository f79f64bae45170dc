// The free stretches of rows and columns that hold a corner. `Tracks` says why a best route keeps
// to them.  Memory: two bits a cell.
#pragma once

#include <array>
#include <cstdint>

#include "grid/bit_grid.hpp"

namespace gridroute::index {

/// With a margin of one cell, the neighbours of a corner count as corners.
enum class TrackMargin : std::uint8_t { none, one_cell };

struct WallTracks {
  /// A new corner makes a track as long as its row.
  static constexpr bool patchable = false;

  WallTracks(const BitGrid& free, const BitGrid& free_columns, TrackMargin margin);
  std::size_t bytes() const { return crossings[0].bytes() + crossings[1].bytes(); }

  /// The cells on a track along a column; and, transposed, those on one along a row.
  std::array<BitGrid, 2> crossings;
};

}  // namespace gridroute::index
