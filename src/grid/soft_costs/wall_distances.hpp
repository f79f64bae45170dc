// An exact Euclidean distance transform, cut off at a radius (Meijster, Roerdink and Hesselink,
// 2000). Each column's distance to a blocked cell is the lowest point of a parabola, and a row's
// distances are the lower envelope of those.
// Time: a few operations a cell, whatever the radius.  Memory: 32 bytes a column.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "grid/bit_grid.hpp"

namespace gridroute::grid {

class WallDistances {
 public:
  /// Distances whose square is above `most_squared` are of no interest. `free` must outlive this.
  WallDistances(const BitGrid& free, std::int64_t most_squared);

  /// The squared distances of the next row from the top. Those of no interest are given as one more
  /// than the most.
  std::span<const std::int64_t> next_row();

 private:
  struct Parabola {
    int col;
    /// The first column in which it is the lowest.
    int first;
    std::int64_t height;

    std::int64_t at(std::int64_t place) const { return (place - col) * (place - col) + height; }
  };

  void look_down();
  void find_envelope();

  const BitGrid& free_;
  std::int64_t most_squared_;
  int reach_;
  int row_ = -1;
  /// By column, the rows of the nearest blocked cells: at or above this row, and below it. Those
  /// that are out of reach are far off.
  std::vector<int> above_;
  std::vector<int> below_;
  /// The columns for which `below_` is known.
  std::vector<Word> sighted_;
  std::vector<Parabola> envelope_;
  std::vector<std::int64_t> squared_;
};

}  // namespace gridroute::grid
