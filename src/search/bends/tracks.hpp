// The lines on which a best four-move route needs to travel, on a grid without costs. A leg between
// two bends can slide sideways at no cost until it grazes a corner or comes near an end. So a track
// is a free stretch of a row or column that holds a corner, or a whole line near an end.
#pragma once

#include <array>

#include "grid/path.hpp"
#include "index/indexed_grid.hpp"
#include "index/wall_tracks.hpp"

namespace gridroute::search {

/// The tracks of one question.
class Tracks {
 public:
  void reset(const IndexedGrid& grid, const Rule& rule, Ends ends);

  /// The steps from `cell` to the next track across its way; 0 if a wall comes first.
  int steps_to_crossing(Cell cell, Offset step) const;

 private:
  /// All three by axis: for travel along a row, then along a column.
  std::array<const BitGrid*, 2> free_{};
  const WallTracks* walls_ = nullptr;
  /// One row each: the positions near an end.
  std::array<std::optional<BitGrid>, 2> near_ends_;
};

}  // namespace gridroute::search
