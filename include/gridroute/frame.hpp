#pragma once

#include <memory>
#include <optional>
#include <string>

#include "gridroute/bound_members.hpp"

namespace gridroute {

/// A place in a map's own units.
struct Position {
  double x = 0;
  double y = 0;

  friend constexpr bool operator==(Position, Position) = default;
};

/// The figure of the earth. By default it is that of WGS 84.
struct Ellipsoid {
  /// In metres.
  double semi_major = 6'378'137;
  double flattening = 1 / 298.257'223'563;

  friend constexpr bool operator==(Ellipsoid, Ellipsoid) = default;
};

/// A coordinate reference system. `parse_crs` in <gridroute/earth.hpp> fills one in.
struct Crs {
  /// Any text that PROJ knows it by, such as WKT.
  std::string definition{};
  /// For people, such as "WGS 84 (EPSG:4326)".
  std::string name{};
  /// Only if x and y are longitude and latitude, in degrees. All lengths are then in metres.
  std::optional<Ellipsoid> ellipsoid{};
  /// The unit of lengths, in metres.
  double metres = 1;

  friend bool operator==(const Crs&, const Crs&) = default;
};

/// Where a grid lies in the world. Row 0 has the highest y: in a grid of H rows, cell (r, c) has
/// its centre at origin + rotation(yaw) × ((c + ½) × width, (H − r − ½) × height).
struct Frame {
  /// The outer corner of the bottom left cell.
  Position origin{};
  /// The width of a cell, and unless there is a `y_resolution` its height too.
  double resolution = 1;
  /// In radians, anticlockwise.
  double yaw = 0;
  /// What to print after a length, such as "m". Empty if the file does not say.
  std::string unit{};
  std::optional<double> y_resolution{};
  /// Null if it is not known.
  std::shared_ptr<const Crs> crs{};
  /// The top left corner as a raster gave it, so that rasters of results get the same number to the
  /// last bit. Nothing else reads it.
  std::optional<Position> top_left{};

  double cell_height() const { return y_resolution.value_or(resolution); }
  bool is_in_degrees() const { return crs && crs->ellipsoid; }
  /// The length that counts as one cell: a cell's width, or in degrees about its height in metres.
  double cell_side() const;

  friend bool operator==(const Frame& a, const Frame& b) {
    return a.origin == b.origin && a.resolution == b.resolution && a.yaw == b.yaw &&
           a.unit == b.unit && a.cell_height() == b.cell_height() &&
           (a.crs && b.crs ? *a.crs == *b.crs : a.crs == b.crs);
  }
};

}  // namespace gridroute

GRIDROUTE_BOUND_MEMBERS(Frame, &Frame::origin, &Frame::resolution, &Frame::yaw, &Frame::unit);
