#pragma once

#include "grid/bit_grid.hpp"
#include "grid/cell_values.hpp"

namespace gridroute::grid {

/// The height of each cell.
class Heights {
 public:
  /// Throws `InputError`, naming the cell, if a height is so large that differences could overflow.
  Heights(Shape shape, CellValues values);

  const CellValues& values() const { return values_; }
  Shape shape() const { return passable_.shape(); }
  /// The cells whose height is finite.
  const BitGrid& passable() const { return passable_; }
  /// Of those; 0 if there is none.
  double lowest() const { return lowest_; }
  double highest() const { return highest_; }

 private:
  template <class Height>
  void survey(const Buffer<Height>& values);

  CellValues values_;
  BitGrid passable_;
  double lowest_ = 0;
  double highest_ = 0;
};

}  // namespace gridroute::grid
