#pragma once

#include <string>
#include <variant>
#include <vector>

#include "gridroute/frame.hpp"
#include "gridroute/rule.hpp"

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

/// A place on a grid. Whole numbers are cell centres.
struct Vertex {
  double row = 0;
  double col = 0;

  friend constexpr bool operator==(Vertex, Vertex) = default;
};

/// A closed line of three or more vertices, in either winding.
using Ring = std::vector<Vertex>;

/// The cells that the polygon overlaps, so a thin one cannot leak. Touching a cell's edge is not
/// overlapping it.
struct Polygon {
  Ring outline{};
  std::vector<Ring> holes{};
};

/// Several polygons that count as one zone.
struct MultiPolygon {
  std::vector<Polygon> parts{};
};

/// A patch of another raster, with its own frame: the cells whose centre falls in one of its runs.
struct Mask {
  /// Pixels `first` to `last` of a row, both included.
  struct Run {
    int row = 0;
    int first = 0;
    int last = 0;
  };

  Shape shape{};
  Frame frame{};
  std::vector<Run> runs{};
};

/// A keep-out zone. Zones may overlap and stick out of the grid. Their numbers are at most
/// `max_side` in size, and may be fractional.
struct Zone {
  using Area = std::variant<Diamond, Square, Circle, Rect, Polygon, MultiPolygon, Mask>;

  Area area{};
  /// What messages and pictures call the zone. May be empty.
  std::string name{};
  /// In world units each `row` is an x and each `col` a y, and every shape blocks all the cells
  /// that it overlaps.
  Units units = Units::cells;
};

}  // namespace gridroute
