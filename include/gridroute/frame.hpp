#pragma once

#include <string>

namespace gridroute {

/// A place in a map's own units.
struct Position {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Position, Position) = default;
};

/// Where a grid lies in the world. Row 0 has the highest y: in a grid of H rows, cell (r, c) has
/// its centre at origin + rotation(yaw) × (c + ½, H − r − ½) × resolution.
struct Frame {
  /// The outer corner of the bottom left cell.
  Position origin{};
  /// The side of a cell.
  double resolution = 1;
  /// In radians, anticlockwise.
  double yaw = 0;
  /// What to print after a length, such as "m". Empty if the file does not say.
  std::string unit{};

  friend bool operator==(const Frame&, const Frame&) = default;
};

}  // namespace gridroute
