// For a grid, a rule and its ends, each function takes its struct apart by a structured binding, or
// lists every value of its enumeration. A new member or value then stops the build here until
// someone has said what it needs, so that no search can ignore it.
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

[[noreturn]] void reject_value(OptionName option) {
  reject(option, " has a value that this release does not know");
}

Needs needs_of_value(Moves moves) {
  switch (moves) {
    case Moves::four: return {Need::four_moves};
    case Moves::eight: return {Need::eight_moves};
  }
  reject_value(OptionName::moves);
}

Needs needs_of_value(Corners corners) {
  switch (corners) {
    case Corners::never: return {};
    case Corners::one_side:
    case Corners::always: return {Need::corner_cutting};
  }
  reject_value(OptionName::corners);
}

/// A search that supports costs takes either of these.
Needs needs_of_value(Charge charge) {
  switch (charge) {
    case Charge::entered:
    case Charge::mean: return {};
  }
  reject_value(OptionName::charge);
}

Needs needs_of_value(Minimize minimize) {
  switch (minimize) {
    case Minimize::cost: return {Need::least_cost};
    case Minimize::bends: return {Need::fewest_bends};
    case Minimize::cost_then_bends: return {Need::least_cost, Need::fewest_bends};
    case Minimize::bends_then_cost:
      return {Need::least_cost, Need::fewest_bends, Need::bends_first};
  }
  reject_value(OptionName::minimize);
}

Needs needs_of_rule(const Rule& rule) {
  // Units only scale the result.
  const auto& [moves, corners, charge, minimize, bend_cost, leave, arrive, nearest, units] = rule;
  Needs needs = needs_of_value(moves) + needs_of_value(corners) + needs_of_value(charge) +
                needs_of_value(minimize);
  // Without diagonal steps there is no corner to cut.
  if (moves == Moves::four) needs = needs - Needs{Need::corner_cutting};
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

Needs needs_of(Ends ends) {
  const auto& [starts, goals, start_costs, goal_costs] = ends;
  Needs needs;
  needs.add_if(!ends.one_each(), Need::several_ends);
  needs.add_if(starts.size() > 1 && goals.size() > 1, Need::starts_and_goals);
  needs.add_if(!start_costs.empty() || !goal_costs.empty(), Need::end_costs);
  return needs;
}

Needs needs_of(const FieldOptions& options) {
  // Every search of a field stops at the greatest cost, and the planner does the cropping.
  return options.return_nearest ? Needs{Need::nearest_start} : Needs{};
}

}  // namespace gridroute::planner
