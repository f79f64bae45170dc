#include "planner/fields/field.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

#include "base/layers.hpp"
#include "grid/slopes/slopes.hpp"
#include "planner/fields/field_window.hpp"
#include "planner/measure.hpp"
#include "planner/needs_of.hpp"
#include "planner/rule_check.hpp"
#include "planner/vast.hpp"
#include "search/general/any_rule.hpp"
#include "search/shortest/step_field.hpp"
#include "search/weighted/cell_search.hpp"

namespace gridroute::planner {
namespace {

Field run_method(Method method, const IndexedGrid& grid, std::span<const Cell> starts,
                 const Rule& rule, const FieldOptions& options) {
  switch (method) {
    case Method::step_field:
      return step_field(grid, starts, grid.cell_side(rule.units), options.max_cost);
    case Method::cell_search: return CellSearch::field(grid, rule, starts, options);
    case Method::general_search: return general_field(grid, rule, starts, options);
    default: throw std::logic_error("the plan's method makes no field");
  }
}

/// A cost that overflows would pass for an unreached cell, so the field is first found in cells if
/// any could.
void check_no_overflow(Method method, const IndexedGrid& grid, std::span<const Cell> starts,
                       Rule rule, double max_cost) {
  const double side = grid.cell_side(std::exchange(rule.units, Units::cells));
  const double dearest_rate = grid.costs ? grid.costs->greatest() : 1;
  const double dearest_step = 3 * (minds_slopes(rule) ? largest_cost : dearest_rate);
  const double dearest_route = dearest_step * static_cast<double>(grid.shape.area());
  if (std::isfinite(max_cost) || std::isfinite(dearest_route * side)) return;
  const Field in_cells = run_method(method, grid, starts, rule, {});
  const auto overflows = [side](double cost) {
    return std::isfinite(cost) && std::isinf(cost * side);
  };
  if (std::ranges::any_of(in_cells.costs, overflows)) reject_overflow(side);
}

void check_rule_of_field(const Rule& rule) {
  using enum OptionName;
  for (const auto& [given, option] :
       {std::pair(rule.minimize != Minimize::cost, minimize),
        std::pair(rule.bend_cost > 0, bend_cost), std::pair(!rule.leaves().empty(), leave),
        std::pair(!rule.arrives().empty(), arrive), std::pair(rule.facing.has_value(), facing),
        std::pair(!rule.via.empty(), via), std::pair(rule.nearest, nearest),
        std::pair(rule.escape > 0, escape)}) {
    if (given) {
      reject(Code::bad_usage, "a field holds costs alone: its rule may say what a step costs, but ",
             option, " is for routes");
    }
  }
}

}  // namespace

Field answer_field(const IndexedGrid& grid, std::span<const Cell> starts, const Rule& rule,
                   FieldOptions options, Tracer tracer) {
  check_field_fits(grid);
  Needs needs = checked_needs(grid, rule) + needs_of(options);
  needs.add_if(starts.size() > 1, Need::several_ends);
  check_rule_of_field(rule);
  if (!(options.max_cost >= 0))
    reject(about(OptionName::max_cost), "the greatest cost must be 0 or more, not ",
           fact("value", options.max_cost));
  options.max_cost = std::min(options.max_cost, rule.max_cost);
  if (starts.empty()) reject(Code::bad_usage, "a field needs a start");
  for (const Cell start : starts) check_inside(grid.shape, start, "start");
  check_deadline();

  const Plan plan = plan_field(needs);
  tracer.note(needs);
  tracer.note(plan);
  const Method method = plan.stages().back().method;
  check_no_overflow(method, grid, starts, rule, options.max_cost);
  const FindField find = [&](const IndexedGrid& on, std::span<const Cell> from) {
    return tracer.time(name_of(method),
                       [&] { return run_method(method, on, from, rule, options); });
  };
  const double reach = options.max_cost / grid.cell_side(rule.units);
  const std::optional<Field> part = needs.within(CellSearch::supports)
                                        ? field_in_window(grid, starts, reach, find)
                                        : std::nullopt;
  if (!part) return find(grid, starts);
  return options.cropped ? *part
                         : allocating_for("field", [&] { return uncropped(*part, grid.shape); });
}

}  // namespace gridroute::planner
