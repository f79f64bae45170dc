// The lines on which a best four-move route needs to travel, on a grid without costs. A leg between
// two bends can slide sideways at no cost until it grazes a corner or comes near an end. So a track
// is a free stretch of a row or column that holds a corner, or a whole line near an end or
// a stop.
#pragma once

#include <array>

#include "grid/moves/direction.hpp"
#include "grid/path.hpp"
#include "index/indexed_grid.hpp"
#include "index/wall_tracks.hpp"

namespace gridroute::search {

/// The tracks of one question.
class Tracks {
 public:
  void reset(const IndexedGrid& grid, const Rule& rule, Ends ends);

  /// Takes a step from a cell on as far as the next track across its way. False if a wall comes
  /// first.
  bool go_on_to_crossing(Cell from, Step<Cell>& step) const {
    const Offset way = step.to - from;
    const int steps = steps_to_crossing(from, way);
    step = {from + way * steps, step.direction, step.cost * steps};
    return steps > 0;
  }

 private:
  int steps_to_crossing(Cell cell, Offset step) const;

  /// All three by axis: for travel along a row, then along a column.
  std::array<const BitGrid*, 2> free_{};
  const WallTracks* walls_ = nullptr;
  /// One row each: the positions near an end.
  std::array<std::optional<BitGrid>, 2> near_ends_;
};

}  // namespace gridroute::search
