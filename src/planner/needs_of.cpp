// For a grid, a rule and its ends, each function takes its struct apart by a structured binding, or
// lists every value of its enumeration. A new member or value then stops the build here until
// someone has said what it needs, so that no search can ignore it.
#include "planner/needs_of.hpp"

#include "grid/moves/octile.hpp"
#include "grid/slopes/slopes.hpp"
#include "planner/rule_check.hpp"

namespace gridroute::planner {
namespace {

Needs needs_of_model(const GridModel& model) {
  // Unknown cells are walls or floor already, every search takes octagonal zones, a frame only
  // scales the result, and the costs hold the inflation. The spacing counts with the rule's units.
  const auto& [shape, floor, unknown, costs, zones, clearance, frame, heights, links, exits, wrap,
               body, inflation, uninflated_costs, clearance_units, inflation_units, spacing] =
      model;
  Needs needs;
  needs.add_if(floor != nullptr || heights != nullptr, Need::walls);
  needs.add_if(costs != nullptr, Need::costs);
  needs.add_if(clearance > 0, Need::clearance);
  needs.add_if(links != nullptr, Need::links);
  needs.add_if(exits != nullptr, Need::exits);
  needs.add_if(wrap != Wrap::none && model.period() != Shape{}, Need::wrap);
  needs.add_if(body != one_cell, Need::body);
  return needs;
}

Needs needs_of_value(Moves moves) {
  switch (moves) {
    case Moves::four: return {Need::four_moves};
    case Moves::eight: return {Need::eight_moves};
    case Moves::sixteen: return {Need::sixteen_moves};
    case Moves::hex: return {Need::hex_moves};
    case Moves::any: return {Need::any_angle};
  }
  reject_unknown_value(OptionName::moves);
}

Needs needs_of_value(Corners corners) {
  switch (corners) {
    case Corners::never: return {};
    case Corners::one_side:
    case Corners::always: return {Need::corner_cutting};
  }
  reject_unknown_value(OptionName::corners);
}

/// A search that supports costs takes either of these.
Needs needs_of_value(Charge charge) {
  switch (charge) {
    case Charge::entered:
    case Charge::mean: return {};
  }
  reject_unknown_value(OptionName::charge);
}

Needs needs_of_value(Minimize minimize) {
  switch (minimize) {
    case Minimize::cost: return {Need::least_cost};
    case Minimize::bends: return {Need::fewest_bends};
    case Minimize::cost_then_bends: return {Need::least_cost, Need::fewest_bends};
    case Minimize::bends_then_cost:
      return {Need::least_cost, Need::fewest_bends, Need::bends_first};
  }
  reject_unknown_value(OptionName::minimize);
}

/// A structured binding of a `Rule` gives only the members of the first release, so they are
/// counted instead.
struct AnyMember {
  template <class Member>
  operator Member() const {
    return {};
  }
};
template <class... Members>
constexpr int count_members_of_rule() {
  if constexpr (requires { Rule{Members{}..., AnyMember{}}; }) {
    return count_members_of_rule<Members..., AnyMember>();
  } else {
    return sizeof...(Members);
  }
}

Needs needs_of_steps(const Rule& rule) {
  Needs needs =
      needs_of_value(rule.moves) + needs_of_value(rule.corners) + needs_of_value(rule.charge);
  // Without diagonal steps there is no corner to cut.
  if (rule.moves == Moves::four) return needs - Needs{Need::corner_cutting};
  const double diagonal = diagonal_of(rule);
  needs.add_if(diagonal != diagonal_length, Need::diagonal);
  needs.add_if(is_fine_diagonal(diagonal), Need::fine_diagonal);
  return needs;
}

/// Units only scale the result, the tolerance only judges it, and smoothing follows any search. The
/// layout of hexagons comes with their need, and the escape with the ends.
Needs needs_of_rule(const Rule& rule) {
  static_assert(count_members_of_rule() == 23, "say here what the new member of Rule needs");
  Needs needs = needs_of_steps(rule) + needs_of_value(rule.minimize);
  needs.add_if(limits_slopes(rule), Need::slope_limits);
  needs.add_if(!std::holds_alternative<std::monostate>(rule.slope_cost), Need::slope_costs);
  needs.add_if(rule.bend_cost > 0, Need::bend_cost);
  needs.add_if(rule.facing && needs.has_any(bend_needs), Need::facing);
  needs.add_if(!rule.leaves().empty(), Need::leave);
  needs.add_if(!rule.arrives().empty(), Need::arrive);
  needs.add_if(rule.nearest, Need::nearest);
  needs.add_if(!rule.via.empty(), Need::stops);
  const bool cost_comes_first = needs.has(Need::least_cost) && !needs.has(Need::bends_first);
  needs.add_if(rule.max_cost != Rule::unlimited,
               cost_comes_first ? Need::max_cost : Need::capped_cost);
  return needs;
}

}  // namespace

Needs needs_of(const IndexedGrid& grid, const Rule& rule) {
  Needs needs = needs_of_model(grid) + needs_of_rule(rule);
  needs.add_if(grid.spacing_in(rule.units) != nullptr, Need::spacing);
  needs.add_if(grid.first_irregular_zone().has_value(), Need::irregular_zones);
  return needs;
}

Needs needs_of(Ends ends) {
  const auto& [starts, goals, start_costs, goal_costs, escape] = ends;
  Needs needs;
  needs.add_if(!ends.one_each(), Need::several_ends);
  needs.add_if(starts.size() > 1 && goals.size() > 1, Need::starts_and_goals);
  needs.add_if(!start_costs.empty() || !goal_costs.empty(), Need::end_costs);
  needs.add_if(escape.any(), Need::escape);
  return needs;
}

Needs needs_together(Needs of_rule, Needs of_ends) {
  const Needs needs = of_rule + of_ends;
  // The least escape comes before the cost.
  if (!needs.has(Need::escape) || !needs.has(Need::max_cost)) return needs;
  return needs - Needs{Need::max_cost} + Needs{Need::capped_cost};
}

}  // namespace gridroute::planner
