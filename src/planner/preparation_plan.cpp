#include "planner/preparation_plan.hpp"

#include <algorithm>

#include "grid/transpose.hpp"
#include "search/any_angle/visibility_search.hpp"
#include "search/shortest/corner_search.hpp"

namespace gridroute::planner {
namespace {

bool corners_serve(Needs needs, const GridStatistics& grid) {
  const Needs between_leads = needs - heading_needs;
  return between_leads.within(CornerSearch::supports) &&
         !uses_zone_graph(between_leads, grid.shape, grid.zones) &&
         std::max(grid.shape.rows, grid.shape.cols) <= CornerGraph::longest_side &&
         grid.shape.area() <= CornerGraph::largest_area && transposes_well(grid.shape);
}

/// They are for the steps alone, and bound a route whatever its bends and its ends add.
bool landmarks_serve(Needs needs, const GridStatistics& grid) {
  const Needs steps = needs - direction_needs - journey_needs;
  return needs.has(Need::least_cost) && !needs.has(Need::bends_first) && grid.dear_cells > 0 &&
         !needs.has(Need::diagonal) && spreads_by_blocks(steps, grid) &&
         grid.shape.area() <= thresholds::most_cells_with_landmarks;
}

}  // namespace

Prepared plan_preparation(Needs needs, const GridStatistics& grid, Upkeep upkeep) {
  const bool ignores_costs = grid.is_mostly_cheap(std::max(grid.shape.rows, grid.shape.cols));
  const bool corners = corners_serve(ignores_costs ? needs - Needs{Need::costs} : needs, grid);
  const bool floods_well =
      needs.has(Need::four_moves) && grid.cells_per_run < thresholds::indexed_cells_per_run;
  const bool corner_index = corners && !floods_well;
  const bool hierarchy = corners && upkeep == Upkeep::none;
  const bool landmarks = landmarks_serve(needs, grid);
  const bool lines = (needs - Needs{Need::stops}).within(VisibilitySearch::supports);
  // Each edit drops the regions, so they are not worth having by themselves.
  return {.regions = corner_index || hierarchy || landmarks || lines,
          .corner_index = corner_index,
          .hierarchy = hierarchy,
          .landmarks = landmarks,
          .visibility_index = lines,
          .hub_labels = lines};
}

}  // namespace gridroute::planner
