#include "planner/measure.hpp"

#include <algorithm>

namespace gridroute {
namespace {

/// Straight and diagonal steps are summed apart, so that equal routes get equal lengths.
template <class Number>
struct Tally {
  Number straight = 0;
  Number diagonal = 0;

  void add(Offset step, Number amount) { (is_diagonal(step) ? diagonal : straight) += amount; }
  double total() const {
    return static_cast<double>(straight) + static_cast<double>(diagonal) * diagonal_length;
  }
};

struct Counts {
  Tally<std::int64_t> steps;
  std::int64_t bends = 0;
};

Counts count_legs(const Path& path) {
  Counts counts{.steps = {}, .bends = std::max<std::int64_t>(std::ssize(path) - 2, 0)};
  for (std::size_t i = 1; i < path.size(); ++i) {
    counts.steps.add(path[i] - path[i - 1], chebyshev(path[i - 1], path[i]));
  }
  return counts;
}

/// With four moves, a diagonal leg stands for a staircase that begins with a change of row.
Counts count_stairs(const Path& path) {
  Counts counts;
  bool came_along_row = false;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const Offset leg = path[i] - path[i - 1];
    const int steps = manhattan(path[i - 1], path[i]);
    counts.steps.straight += steps;
    if (is_diagonal(leg)) counts.bends += steps - 1;
    if (i > 1 && came_along_row != (leg.rows == 0)) ++counts.bends;
    came_along_row = leg.cols != 0;
  }
  return counts;
}

double cost_of_steps(const Costs& costs, Charge charge, const Path& path) {
  Tally<double> cost;
  Cell cell = path.front();
  for (const Cell waypoint : path) {
    for (const Offset step = step_towards(cell, waypoint); cell != waypoint; cell = cell + step) {
      const double entered = costs[cell + step];
      cost.add(step, charge == Charge::entered ? entered : (costs[cell] + entered) / 2);
    }
  }
  return cost.total();
}

std::size_t index_in(std::span<const Cell> cells, Cell cell) {
  return std::ranges::find(cells, cell) - cells.begin();
}

}  // namespace

Route measure(const Question& question, Path path) {
  if (path.empty()) return {.status = Status::no_route};
  const IndexedGrid& grid = question.grid();
  const Rule& rule = question.rule();
  const auto [steps, bends] = rule.moves == Moves::four ? count_stairs(path) : count_legs(path);
  const double cost = grid.costs ? cost_of_steps(*grid.costs, rule.charge, path) : steps.total();
  const std::size_t start_index = index_in(question.given().starts, path.front());
  const std::size_t goal_index = index_in(question.given().goals, path.back());
  const double side = grid.cell_side(rule.units);
  return {.status = Status::found,
          .cost = cost * side + static_cast<double>(bends) * rule.bend_cost,
          .length = steps.total() * side,
          .steps = steps.straight + steps.diagonal,
          .bends = bends,
          .waypoints = std::move(path),
          .start_index = start_index,
          .goal_index = goal_index,
          .moves = rule.moves};
}

}  // namespace gridroute
