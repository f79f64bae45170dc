// The lines of a scene whose routes are the wires of its wiring.
#pragma once

#include <vector>

#include "picture/grids/route_lines.hpp"

namespace gridroute::picture {

/// Where there is room, a wire that runs along a row hops over each that it crosses.
std::vector<RouteLine> wire_lines(const GridScene& scene, const CellPlan& plan, Tile plot);

/// For each net without a wire, a straight line between its ports, which is to be dashed.
std::vector<RouteLine> missing_lines(const GridScene& scene, const CellPlan& plan);
void draw_dashed(Sheet& sheet, const RouteLine& line);

}  // namespace gridroute::picture
