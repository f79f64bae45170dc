#pragma once

#include <string>
#include <utility>
#include <variant>

namespace gridroute {

/// The cells with |r − row| + |c − col| ≤ radius.
struct Diamond {
  double row = 0;
  double col = 0;
  double radius = 0;
};

/// The cells with |r − row| ≤ radius and |c − col| ≤ radius.
struct Square {
  double row = 0;
  double col = 0;
  double radius = 0;
};

/// The cells whose centre is within `radius` of (row, col).
struct Circle {
  double row = 0;
  double col = 0;
  double radius = 0;
};

/// The cells between two opposite corners, both included, given in either order.
struct Rect {
  double row1 = 0;
  double col1 = 0;
  double row2 = 0;
  double col2 = 0;
};

/// A keep-out zone. Zones may overlap and stick out of the grid. Their numbers are at most
/// `max_side` in size, and may be fractional.
struct Zone {
  using Area = std::variant<Diamond, Square, Circle, Rect>;

  Area area{};
  /// What messages and pictures call the zone. May be empty.
  std::string name{};
};

}  // namespace gridroute
