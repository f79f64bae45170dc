// What is drawn over the heat map of a field.
#pragma once

#include "picture/grids/cell_plan.hpp"
#include "picture/grids/ramp.hpp"

namespace gridroute::picture {

/// The direction of each cell, or where cells are small, of one every so often.
void draw_flow(Sheet& sheet, const RouteTree& flow, const Ramp& ramp, const CellPlan& plan);

/// The lines between cells whose nearest ends differ. `name` is what the legend calls them.
void draw_regions(Sheet& sheet, const Field& field, const CellPlan& plan, std::string_view name);

}  // namespace gridroute::picture
