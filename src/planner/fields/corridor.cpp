#include "planner/fields/corridor.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

#include "planner/fields/field.hpp"
#include "planner/lines/line_rule.hpp"
#include "planner/measure.hpp"
#include "planner/question.hpp"
#include "planner/vast.hpp"
#include "search/fields/directed_corridor.hpp"

namespace gridroute::planner {
namespace {

void check_rule_of_corridor(const Rule& rule) {
  check_gives_steps(rule, "a corridor");
  if (rule.minimize == Minimize::bends || rule.minimize == Minimize::bends_then_cost) {
    reject(Code::bad_usage, "a corridor holds costs, which ",
           setting(OptionName::minimize, word_for(rule.minimize)),
           " does not put first; to spare bends, give a high ", OptionName::bend_cost);
  }
  if (rule.nearest || rule.escape > 0) {
    reject(Code::bad_usage, "a corridor holds the costs of whole routes over free cells, so ",
           rule.nearest ? OptionName::nearest : OptionName::escape, " is not for it");
  }
}

/// Calls `change` with the place of each cell.
template <class Change>
void change_each(const Field& field, Change change) {
  Effort effort;
  for (int row = 0; row < field.shape.rows; ++row, effort.spend(field.shape.cols)) {
    const std::int64_t first = field.shape.index_of({row, 0});
    for (std::int64_t i = first; i < first + field.shape.cols; ++i) change(i);
  }
}

Field unreached_field(Shape shape) {
  const auto costs = std::make_shared<Buffer<double>>(shape.area());
  Field field{shape, costs->span(), {}, costs};
  change_each(field, [&](std::int64_t i) { field.costs[i] = HUGE_VAL; });
  return field;
}

Field corridor_by_fields(const Question& question, Tracer tracer) {
  const std::span<const Cell> stops = question.rule().via;
  Rule steps = question.rule();
  steps.minimize = Minimize::cost;
  steps.via = {};
  steps.facing = std::nullopt;
  // The costs through each cell by the stretches so far, and that of the best route along them.
  Field through;
  double before = 0;
  for (std::size_t stop = 0; stop <= stops.size(); ++stop) {
    const auto origins = stop == 0 ? question.ends().starts : stops.subspan(stop - 1, 1);
    const auto ends = stop == stops.size() ? question.ends().goals : stops.subspan(stop, 1);
    const Field ahead = answer_field(question.grid(), origins, steps, {}, tracer);
    const Field back = answer_field(question.grid(), ends, steps, {}, tracer, Travel::backwards);
    double stretch = HUGE_VAL;
    for (const Cell end : ends) stretch = std::min(stretch, ahead[end]);
    change_each(ahead, [&](std::int64_t i) {
      const double here = before + ahead.costs[i] + back.costs[i];
      ahead.costs[i] = stop == 0 ? here : std::min(here, through.costs[i] + stretch);
    });
    through = ahead;
    before += stretch;
  }
  return through;
}

Field corridor_by_directions(const Question& question) {
  const IndexedGrid& grid = question.grid();
  const Rule& rule = question.rule();
  Field through = unreached_field(grid.shape);
  directed_corridor(grid, rule, question.ends(), through.costs);
  const double side = grid.cell_side(rule.units);
  change_each(through,
              [&](std::int64_t i) { through.costs[i] = cost_in_units(through.costs[i], side); });
  // A route without a step obeys any heading.
  std::vector<Cell> goals(question.ends().goals.begin(), question.ends().goals.end());
  std::ranges::sort(goals);
  for (const Cell start : question.ends().starts) {
    if (std::ranges::binary_search(goals, start) &&
        std::ranges::count(rule.via, start) == std::ssize(rule.via))
      through.costs[grid.shape.index_of(start)] = 0;
  }
  return through;
}

}  // namespace

Field answer_corridor(const IndexedGrid& grid, Ends given, const Rule& rule, Tracer tracer) {
  check_field_fits(grid);
  check_rule_of_corridor(rule);
  const Question question(grid, given.starts, given.goals, rule);
  check_deadline();
  tracer.note(question.needs());
  if (question.is_blocked()) return unreached_field(grid.shape);
  const Field through =
      question.needs().has_any(heading_needs + Needs{Need::bend_cost})
          ? tracer.time("corridor by direction", [&] { return corridor_by_directions(question); })
          : corridor_by_fields(question, tracer);
  if (rule.max_cost == Rule::unlimited) return through;
  change_each(through, [&](std::int64_t i) {
    if (!is_affordable(through.costs[i], rule.max_cost)) through.costs[i] = HUGE_VAL;
  });
  return through;
}

}  // namespace gridroute::planner
