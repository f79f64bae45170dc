#include "planner/field.hpp"

#include <stdexcept>

#include "base/layers.hpp"
#include "planner/needs_of.hpp"
#include "planner/question.hpp"
#include "planner/vast.hpp"
#include "search/general/any_rule.hpp"
#include "search/shortest/step_field.hpp"
#include "search/weighted/cell_search.hpp"

namespace gridroute::planner {

Field answer_field(const IndexedGrid& grid, std::span<const Cell> starts, const Rule& rule,
                   const FieldOptions& options, Tracer tracer) {
  check_field_fits(grid);
  Needs needs = checked_needs(grid, rule) + needs_of(options);
  needs.add_if(starts.size() > 1, Need::several_ends);
  if (needs.has_any(direction_needs + Needs{Need::nearest})) {
    reject(Code::bad_usage,
           "a field holds costs alone: its rule may set the moves, the corners and the charge");
  }
  if (!(options.max_cost >= 0))
    reject(about(OptionName::max_cost), "the greatest cost must be 0 or more, not ",
           fact("value", options.max_cost));
  if (starts.empty()) reject(Code::bad_usage, "a field needs a start");
  for (const Cell start : starts) check_inside(grid.shape, start, "start");

  const Plan plan = plan_field(needs);
  tracer.note(needs, plan);
  const Method method = plan.stages().back().method;
  return tracer.time(name_of(method), [&] {
    switch (method) {
      case Method::step_field:
        return step_field(grid, starts, grid.cell_side(rule.units), options.max_cost);
      case Method::cell_search: return CellSearch::field(grid, rule, starts, options);
      case Method::general_search: return general_field(grid, rule, starts, options);
      default: throw std::logic_error("the plan's method makes no field");
    }
  });
}

}  // namespace gridroute::planner
