// The lines of a scene whose routes are the wires of its wiring.
#pragma once

#include <vector>

#include "picture/grids/route_lines.hpp"

namespace gridroute::picture {

/// Wires that cross or run side by side get different inks as far as they can. Where there is room,
/// the one that runs along a row hops over the other.
std::vector<RouteLine> wire_lines(const GridScene& scene, const CellPlan& plan, Tile plot);

/// For each net without a wire, a straight line between its ports, which is to be dashed.
std::vector<RouteLine> missing_lines(const GridScene& scene, const CellPlan& plan);
void draw_dashed(Sheet& sheet, const RouteLine& line);

}  // namespace gridroute::picture
