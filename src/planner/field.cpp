// Checks the question of a field, and picks its search.
#include "base/message.hpp"
#include "planner/question.hpp"
#include "planner/vast.hpp"
#include "search/shortest/step_field.hpp"
#include "search/weighted/cell_search.hpp"

namespace gridroute {

Field Grid::field(std::span<const Cell> starts, const Rule& rule,
                  const FieldOptions& options) const {
  const IndexedGrid& grid = data();
  check_field_fits(grid);
  check_rule(grid, rule);
  if (concerns_bends(rule) || rule.nearest) {
    reject("a field holds costs alone: its rule may set the moves, the corners and the charge");
  }
  if (!(options.max_cost >= 0))
    reject("the greatest cost must be 0 or more, not ", options.max_cost);
  if (starts.empty()) reject("a field needs a start");
  for (const Cell start : starts) check_inside(grid.shape, start, "start");
  if (!grid.costs && rule.moves == Moves::four && !options.return_nearest) {
    return step_field(grid, starts, grid.cell_side(rule.units), options.max_cost);
  }
  return CellSearch::field(grid, rule, starts, options);
}

}  // namespace gridroute
