#include "planner/measure.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "grid/measure.hpp"

namespace gridroute::planner {
namespace {

std::size_t index_in(std::span<const Cell> cells, Cell cell) {
  return std::ranges::find(cells, cell) - cells.begin();
}

}  // namespace

void reject_overflow(double side) {
  reject("with cells that are ", fact("value", side), " a side, a route's cost or length is ",
         past_limit(std::numeric_limits<double>::max()), "; use a larger unit, or smaller costs");
}

Route route_along(const Question& question, Path path) {
  if (path.empty()) return {.status = Status::no_route};
  const IndexedGrid& grid = question.grid();
  const Rule& rule = question.rule();
  const auto [cost, length, steps, bends] = with_cost_model(
      grid, rule, [&](const auto& model) { return measure(model, grid.shape, path); });
  const std::size_t start_index = index_in(question.given().starts, path.front());
  const std::size_t goal_index = index_in(question.given().goals, path.back());
  const double side = grid.cell_side(rule.units);
  const double total = cost * side + static_cast<double>(bends) * rule.bend_cost;
  if (std::isinf(total) || std::isinf(length * side)) reject_overflow(side);
  return {.status = Status::found,
          .cost = total,
          .length = length * side,
          .steps = steps,
          .bends = bends,
          .waypoints = std::move(path),
          .start_index = start_index,
          .goal_index = goal_index,
          .moves = rule.moves};
}

}  // namespace gridroute::planner
