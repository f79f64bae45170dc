// The transform of wall_distances.hpp on cells that are not square. The curves are no parabolas
// here, so their crossings are found by halving; and the cells above a row and those below it have
// an envelope each.
// Time: the logarithm of the radius for each cell near a wall.  Memory: 56 bytes a column.
#pragma once

#include <span>
#include <vector>

#include "base/effort.hpp"
#include "grid/distances/column_walls.hpp"
#include "grid/frames/spacing.hpp"

namespace gridroute::grid {

class SpacedDistances {
 public:
  /// The radius has a spacing, in which `free` begins at `first_row`. `free` must outlive this.
  SpacedDistances(const BitGrid& free, Radius radius, int first_row);

  /// The distances of the next row from the top. Those past the radius are infinite.
  std::span<const double> next_row();

 private:
  /// The squared chords from one blocked cell to the cells of the row.
  struct Curve {
    int col;
    /// The first column in which it is the lowest.
    int first;
    Spacing::Chords chords;
  };

  double squared_at(const Curve& curve, int col) const {
    return curve.chords.level + curve.chords.weight * across_[std::abs(col - curve.col)];
  }
  void add(Curve next);
  void lower_to_envelope();

  const Spacing& spacing_;
  double radius_;
  int first_row_;
  int cols_;
  /// In columns.
  int reach_;
  ColumnWalls walls_;
  /// By the columns between two cells, up to the reach.
  std::vector<double> across_;
  std::vector<Curve> envelope_;
  std::vector<double> distances_;
  Effort effort_;
};

}  // namespace gridroute::grid
