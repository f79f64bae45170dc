// An exact Euclidean distance transform, cut off at a radius (Meijster, Roerdink and Hesselink,
// 2000). Each column's distance to a blocked cell is the lowest point of a parabola, and a row's
// distances are the lower envelope of those.
// Time: a few operations a cell, whatever the radius.  Memory: 32 bytes a column.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/distances/column_walls.hpp"
#include "grid/frames/spacing.hpp"

namespace gridroute::grid {

class WallDistances {
 public:
  /// Distances above `radius` are of no interest. `free` must outlive this.
  WallDistances(const BitGrid& free, double radius);

  /// The squared distances of the next row from the top. Those of no interest are given as one more
  /// than `squared_within` the radius.
  std::span<const std::int64_t> next_row();

 private:
  struct Parabola {
    int col;
    /// The first column in which it is the lowest.
    int first;
    std::int64_t height;

    std::int64_t at(std::int64_t place) const { return (place - col) * (place - col) + height; }
  };

  void find_envelope();

  ColumnWalls walls_;
  std::int64_t most_squared_;
  std::vector<Parabola> envelope_;
  std::vector<std::int64_t> squared_;
};

}  // namespace gridroute::grid
