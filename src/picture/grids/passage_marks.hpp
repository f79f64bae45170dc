// What a picture shows of links, joined edges, one-way cells and bodies.
#pragma once

#include <vector>

#include "picture/grids/cell_plan.hpp"

namespace gridroute::picture {

/// The lines of a route. It goes through a link in an arc, and breaks off at a joined edge.
std::vector<std::vector<Spot>> lines_of(const Route& route, const Grid& grid, const CellPlan& plan);

/// Each is drawn only if they are few or large enough to tell apart, and adds to the legend.
void draw_links(Sheet& sheet, const Grid& grid, const CellPlan& plan);
void draw_exits(Sheet& sheet, const GridScene& scene, const CellPlan& plan);
/// Round both ends of each route.
void draw_bodies(Sheet& sheet, const GridScene& scene, const CellPlan& plan);

}  // namespace gridroute::picture
