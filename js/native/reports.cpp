// Results and errors as the command's JSON.
#include "arguments.hpp"
#include "explanations.hpp"
#include "exports.hpp"
#include "gridroute/report.hpp"
#include "grids.hpp"
#include "rules.hpp"
#include "wires.hpp"

namespace gridroute::js {

std::string spell_option(OptionName option) {
  if (option == OptionName::costs) return "to loadCosts";
  if (option == OptionName::elevation) return "to new Grid as 'elevation'";
  std::string name(option_info(option).name);
  for (std::size_t at = name.find('_'); at != std::string::npos; at = name.find('_'))
    name.replace(at, 2, 1, static_cast<char>(name[at + 1] - 'a' + 'A'));
  return concat("the option '", name, '\'');
}

extern "C" {

gr_error js_error_json(Text** result) {
  return guarded(result, [] {
    return hand_out<TextObject>(to_json(latest_error(), Severity::error, spell_option));
  });
}

/// Why `route`, which is the answer to this question, does not reach a goal.
gr_error js_explain_route(const gr_grid* grid, const gr_route* route, const gr_cell* starts,
                          size_t start_count, const gr_cell* goals, size_t goal_count,
                          const gr_rule* rule, const gr_call* call, gr_explanation** result) {
  return guarded(result, [&] {
    return hand_out<ExplanationObject>(grid_of(grid).explain(
        cells_from(starts, start_count, "starts"), cells_from(goals, goal_count, "goals"),
        rule_to_explain(route_of(route), rule_from(rule)), call_from(call)));
  });
}

/// Either the route or `why` may be null.
gr_error js_route_json(const gr_grid* grid, const gr_route* route, const gr_explanation* why,
                       const gr_rule* rule, gr_bool several_ends, Text** result) {
  return guarded(result, [&] {
    return hand_out<TextObject>(to_json(RouteReport{
        .grid = grid_of(grid),
        .units = units_from(rule->units),
        .route = route != nullptr ? route_of(route) : Route{static_cast<Status>(why->status)},
        .explanation = explanation_of(why),
        .several_ends = several_ends != 0,
        .may_escape = rule->escape > 0}));
  });
}

gr_error js_wiring_json(const gr_grid* grid, const gr_wiring* wiring, gr_units units,
                        Text** result) {
  return guarded(result, [&] {
    return hand_out<TextObject>(
        to_json(WiringReport{grid_of(grid), units_from(units), wiring_of(wiring)}));
  });
}

}  // extern "C"
}  // namespace gridroute::js
