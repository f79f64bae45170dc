// Reprojects lines. An edge that is straight in one CRS is curved in another, so it gets more
// vertices where that would move it by over a quarter of a cell.
#pragma once

#include <vector>

#include "formats/earth/crs.hpp"

namespace gridroute::formats {

using Polyline = std::vector<Position>;

/// Into the CRS of `grid`. A vertex that has no place there gets an x that is not finite.
void reproject_onto(std::vector<Polyline>& lines, const Crs& from, const Grid& grid);
/// From the positions of `grid`, which has a CRS. Longitudes run on past the date line.
void reproject_to_lonlat(std::vector<Polyline>& lines, const Grid& grid);

}  // namespace gridroute::formats
