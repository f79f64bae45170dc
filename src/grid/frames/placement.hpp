#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/layers.hpp"
#include "grid/window.hpp"
#include "gridroute/frame.hpp"
#include "gridroute/zone.hpp"

namespace gridroute::grid {

/// How far rounding may have moved a number of cells that comes from numbers of this size, in
/// cells.
inline double rounding_slack(double size) {
  return std::clamp(4 * std::numeric_limits<double>::epsilon() * std::abs(size), 1e-9, 1e-3);
}

/// `value`, or the whole number within `slack` of it: 0.15 m at 0.05 m a cell is 3 cells.
inline double snapped(double value, double slack = rounding_slack(0)) {
  const double whole = std::round(value);
  return std::abs(value - whole) <= slack ? whole : value;
}

/// Rejects a frame with a number that is not finite, or a resolution that is not positive.
void check_frame(const Frame& frame);

/// The frame of a part of a grid of this `shape`.
Frame frame_of_window(Frame frame, Shape shape, Window window);

/// Converts between world positions and places on a grid, where cell centres are whole numbers.
class Placement {
 public:
  Placement(const Frame& frame, Shape shape);

  /// The `rounding_slack` of positions near the origin, which may itself be far from 0.
  double slack() const { return rounding_slack(origin_size()); }
  Position position_of(Vertex place) const;
  /// A position within rounding of a cell's edge comes to lie exactly on it.
  Vertex place_of(Position position) const;
  /// The centre of the cell that holds `position`, low edges included. It may lie off the grid.
  Vertex centre_at(Position position) const;

  friend bool operator==(const Placement&, const Placement&) = default;

 private:
  double origin_size() const { return in_cells(origin_.x, origin_.y); }
  double in_cells(double x, double y) const {
    return (std::abs(x) + std::abs(y)) / std::min(width_, height_);
  }

  Position origin_;
  double width_;
  double height_;
  double cosine_;
  double sine_;
  int rows_;
};

}  // namespace gridroute::grid
