#include "planner/measure.hpp"

#include <algorithm>

#include "grid/measure.hpp"

namespace gridroute::planner {
namespace {

std::size_t index_in(std::span<const Cell> cells, Cell cell) {
  return std::ranges::find(cells, cell) - cells.begin();
}

}  // namespace

Route route_along(const Question& question, Path path) {
  if (path.empty()) return {.status = Status::no_route};
  const IndexedGrid& grid = question.grid();
  const Rule& rule = question.rule();
  const auto [cost, length, steps, bends] = with_cost_model(
      grid, rule, [&](const auto& model) { return measure(model, grid.shape, path); });
  const std::size_t start_index = index_in(question.given().starts, path.front());
  const std::size_t goal_index = index_in(question.given().goals, path.back());
  const double side = grid.cell_side(rule.units);
  return {.status = Status::found,
          .cost = cost * side + static_cast<double>(bends) * rule.bend_cost,
          .length = length * side,
          .steps = steps,
          .bends = bends,
          .waypoints = std::move(path),
          .start_index = start_index,
          .goal_index = goal_index,
          .moves = rule.moves};
}

}  // namespace gridroute::planner
