#pragma once

#include <cmath>

#include "base/layers.hpp"
#include "gridroute/cell.hpp"
#include "gridroute/frame.hpp"
#include "gridroute/zone.hpp"

namespace gridroute::grid {

/// `value`, or the whole number within 1e-9 of it: 0.15 m at 0.05 m a cell is 3 cells.
inline double snapped(double value) {
  const double whole = std::round(value);
  return std::abs(value - whole) <= 1e-9 ? whole : value;
}

/// Rejects a frame with a number that is not finite, or a resolution that is not positive.
void check_frame(const Frame& frame);

/// Converts between world positions and places on a grid, where cell centres are whole numbers.
class Placement {
 public:
  Placement(const Frame& frame, Shape shape);

  double resolution() const { return resolution_; }
  Position position_of(Vertex place) const;
  /// A position within rounding of a cell's edge comes to lie exactly on it.
  Vertex place_of(Position position) const;
  /// The centre of the cell that holds `position`, low edges included. It may lie off the grid.
  Vertex centre_at(Position position) const;

  friend bool operator==(const Placement&, const Placement&) = default;

 private:
  Position origin_;
  double resolution_;
  double cosine_;
  double sine_;
  int rows_;
};

}  // namespace gridroute::grid
