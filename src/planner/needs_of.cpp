// Each function takes its struct apart by a structured binding. A new member of that struct then
// stops the build here until someone has said what it needs, so that no search can ignore it.
#include "planner/needs_of.hpp"

namespace gridroute::planner {
namespace {

Needs needs_of_model(const GridModel& model) {
  // Unknown cells are walls or floor already, every search takes octagonal zones, and a frame only
  // scales the result.
  const auto& [shape, floor, unknown, costs, zones, clearance, frame] = model;
  Needs needs;
  needs.add_if(floor != nullptr, Need::walls);
  needs.add_if(costs != nullptr, Need::costs);
  needs.add_if(clearance > 0, Need::clearance);
  return needs;
}

Needs needs_of_rule(const Rule& rule) {
  // A search that supports costs takes either charge, and units only scale the result.
  const auto& [moves, corners, charge, minimize, bend_cost, leave, arrive, nearest, units] = rule;
  Needs needs;
  switch (moves) {
    case Moves::four: needs = {Need::four_moves}; break;
    case Moves::eight: needs = {Need::eight_moves}; break;
  }
  needs.add_if(moves == Moves::eight && corners != Corners::never, Need::corner_cutting);
  needs.add_if(minimize != Minimize::bends, Need::least_cost);
  needs.add_if(minimize != Minimize::cost, Need::fewest_bends);
  needs.add_if(bend_cost > 0, Need::bend_cost);
  needs.add_if(leave.has_value(), Need::leave);
  needs.add_if(arrive.has_value(), Need::arrive);
  needs.add_if(nearest, Need::nearest);
  return needs;
}

}  // namespace

Needs needs_of(const IndexedGrid& grid, const Rule& rule) {
  Needs needs = needs_of_model(grid) + needs_of_rule(rule);
  needs.add_if(grid.first_irregular_zone().has_value(), Need::irregular_zones);
  return needs;
}

Needs needs_of(const FieldOptions& options) {
  // Every search of a field stops at the greatest cost.
  const auto& [max_cost, return_nearest] = options;
  return return_nearest ? Needs{Need::nearest_start} : Needs{};
}

}  // namespace gridroute::planner
