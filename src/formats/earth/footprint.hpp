// A projection tears the earth somewhere, and may fold its far side onto the map. So polygons are
// cut down to the surroundings of the map, in their own CRS, before they are reprojected.
#pragma once

#include <cmath>
#include <vector>

#include "formats/earth/crs.hpp"

namespace gridroute::formats {

/// A box that holds a map, in another CRS. Each `Vertex::row` is an x, and each `col` a y.
class Footprint {
 public:
  Footprint(const Grid& grid, const Crs& crs);

  /// The parts of `polygons` within it.
  std::vector<Polygon> clip(const std::vector<Polygon>& polygons) const;

 private:
  void settle_in_degrees(double middle, const Grid& grid, const Crs& crs);
  Ring clipped(Ring ring, double turn) const;

  Vertex low_{-HUGE_VAL, -HUGE_VAL};
  Vertex high_{HUGE_VAL, HUGE_VAL};
  /// What may be added to an x without moving it.
  std::vector<double> turns_{0};
};

}  // namespace gridroute::formats
