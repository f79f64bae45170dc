// Drawing grids, points and results: part of gridroute::io.
#pragma once

#include <string>

#include "gridroute/grid.hpp"
#include "gridroute/points.hpp"

namespace gridroute {

/// The grid and the route as lines of UTF-8 text, scaled down to at most `width` characters a line.
std::string draw_text(const Grid& grid, const Route& route, int width = 100);

/// The points and the trip, likewise.
std::string draw_text(const Points& points, const Trip& trip, int width = 100);

}  // namespace gridroute
