#include "planner/live/edit_checks.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/overloaded.hpp"
#include "grid/zones/zone_checks.hpp"

namespace gridroute::planner {
namespace {

double most_inflation(const GridModel& grid) {
  return grid.inflation.radius > 0 ? 1 + grid.inflation.weight : 1;
}

void check_inflated(const GridModel& grid, double cost) {
  if (cost * most_inflation(grid) <= largest_cost) return;
  reject("with the inflation, a cost of ", fact("value", cost), " could be ",
         past_limit(largest_cost));
}

/// Gives whether it is a cost and not a wall.
bool check_cost(const GridModel& grid, Cell cell, double cost) {
  if (!is_finite_cost(cost, cell)) return false;
  check_inflated(grid, cost);
  return true;
}

}  // namespace

void check_edits(const GridModel& grid, const CellEdits& edits) {
  for (const Cell cell : edits.blocked) check_inside(grid.shape, cell, "cell");
  std::map<Cell, bool> gets_finite_cost;
  for (const auto [cell, cost] : edits.costs) {
    check_inside(grid.shape, cell, "cell");
    const bool is_finite = check_cost(grid, cell, cost);
    if (!edits.free.empty()) gets_finite_cost[cell] = is_finite;
  }
  for (const Cell cell : edits.free) {
    check_inside(grid.shape, cell, "cell");
    const auto given = gets_finite_cost.find(cell);
    if (given != gets_finite_cost.end() ? !given->second
                                        : grid.costs && !grid.costs->passable()[cell])
      reject("the cell ", fact("cell", cell), " cannot be opened: it has no finite cost");
    if (grid.heights && !grid.heights->passable()[cell])
      reject("the cell ", fact("cell", cell), " cannot be opened: it has no height");
  }
  check_room_to_inflate(grid);
}

Window checked_paste(const GridModel& grid, Cell corner, const Layers& layers) {
  if (layers.frame || !std::holds_alternative<std::monostate>(layers.elevation) ||
      !layers.unknown.empty())
    reject(Code::bad_usage, "only walls and costs can be pasted");
  if (layers.blocked.empty() && std::holds_alternative<std::monostate>(layers.costs))
    reject(Code::bad_usage, "give walls or costs to paste");
  check_shape(layers.shape);
  check_inside(grid.shape, corner, "corner");
  const Window window{{corner.row, corner.row + layers.shape.rows - 1},
                      {corner.col, corner.col + layers.shape.cols - 1}};
  if (!grid.shape.contains({window.rows.last, window.cols.last})) {
    reject(Code::outside_grid, layers.shape, " cells pasted at ", fact("cell", corner),
           " reach past the grid, which has ", fact("shape", grid.shape));
  }
  if (!layers.blocked.empty()) check_size("blocked", layers.blocked.size(), layers.shape);
  std::visit(Overloaded{[](std::monostate) {},
                        [&](auto costs) { check_size("costs", costs.size(), layers.shape); }},
             layers.costs);
  for_each_cost(window, layers.costs,
                [&](Cell cell, double cost) { check_cost(grid, cell, cost); });
  check_room_to_inflate(grid);
  return window;
}

void check_zones(const GridModel& grid, std::span<const Zone> zones) {
  std::ranges::for_each(zones, check_zone);
  if (std::ranges::any_of(zones, needs_frame)) grid.placement();
}

void check_room_to_inflate(const GridModel& grid) {
  check_inflated(grid, grid.uninflated_costs ? grid.uninflated_costs->greatest() : 1);
}

void check_size(std::string_view layer, std::size_t size, Shape shape) {
  if (std::cmp_not_equal(size, shape.area())) {
    reject(Code::shape_mismatch, layer, " has ", size, " entries, but a grid of ", shape, " has ",
           shape.area(), " cells");
  }
}

}  // namespace gridroute::planner
