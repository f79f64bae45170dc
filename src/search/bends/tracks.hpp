// The lines on which a best four-move route needs to travel, on a grid without costs. A leg between
// two bends can slide sideways at no cost until it grazes a corner or comes near an end. So a track
// is a free stretch of a row or column that holds a corner, or a whole line near an end.
#pragma once

#include <array>

#include "grid/grid_data.hpp"
#include "grid/path.hpp"

namespace gridroute {

/// The tracks that the walls give.  Memory: two bits a cell.
struct WallTracks {
  /// With a `margin` of 1, the neighbours of a corner count as corners.
  WallTracks(const GridData& grid, int margin);

  /// The cells on a track along a column; and, transposed, those on one along a row.
  std::array<BitGrid, 2> crossings;
};

/// The tracks of one question.
class Tracks {
 public:
  void reset(const GridData& grid, const Rule& rule, Ends ends);

  /// The steps from `cell` to the next track across its way; 0 if a wall comes first.
  int steps_to_crossing(Cell cell, Offset step) const;

 private:
  /// All three by axis: for travel along a row, then along a column.
  std::array<const BitGrid*, 2> free_{};
  const WallTracks* walls_ = nullptr;
  /// One row each: the positions near an end.
  std::array<std::optional<BitGrid>, 2> near_ends_;
};

}  // namespace gridroute
