// Reprojects lines. An edge that is straight in one CRS is curved in another, so it gets more
// vertices where that would move it by over a quarter of a cell. In degrees, the longitudes of a
// line run on past the date line, and a ring round a pole is closed along that pole.
#pragma once

#include <vector>

#include "formats/earth/crs.hpp"
#include "formats/vectors/features.hpp"

namespace gridroute::formats {

using Polyline = std::vector<Position>;

/// A ring ends with its first position, and a hole follows its outline or another of its holes.
struct Trace {
  Polyline positions;
  LineKind kind = LineKind::line;
};

/// Into the CRS of `grid`. A vertex that has no place there gets an x that is not finite.
void reproject_onto(std::vector<Trace>& lines, const Crs& from, const Grid& grid);
/// From the positions of `grid`, which has a CRS.
void reproject_to_lonlat(std::vector<Trace>& lines, const Grid& grid);

}  // namespace gridroute::formats
