#include "planner/measure.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "grid/any_model.hpp"
#include "grid/lines/measure_line.hpp"
#include "grid/measure.hpp"
#include "search/any_angle/smoothing.hpp"

namespace gridroute::planner {
namespace {

std::size_t index_in(std::span<const Cell> cells, Cell cell) {
  return std::ranges::find(cells, cell) - cells.begin();
}

Measures measure_steps(const IndexedGrid& grid, const Rule& rule, const Course& course) {
  const Direction facing = rule.facing ? Lattice::direction_of(*rule.facing) : no_direction;
  return with_cost_model(
      grid, rule, [&](const auto& model) { return measure(model, grid.shape, course, facing); });
}

Measures measure_any(const IndexedGrid& grid, const Rule& rule, const Course& course) {
  if (course.line.empty()) return measure_steps(grid, rule, course);
  return measure_line(LineModel(grid, rule.units), course,
                      [&](const Course& jump) { return measure_steps(grid, rule, jump); });
}

/// In the rule's units, and with the price of the bends and the links.
Measures whole_measures(const IndexedGrid& grid, const Rule& rule, const Course& course) {
  Measures measures = measure_any(grid, rule, course);
  const double side = grid.cell_side(rule.units);
  measures.length *= side;
  measures.cost = measures.cost * side + static_cast<double>(measures.bends) * rule.bend_cost;
  for (const auto [place, direction] : course.jumps) {
    if (direction == no_direction)
      measures.cost +=
          grid.links->cost_between(course.waypoints[place], course.waypoints[place + 1]);
  }
  return measures;
}

}  // namespace

void reject_overflow(double side) {
  reject("with cells that are ", fact("value", side), " a side, a route's cost or length is ",
         past_limit(std::numeric_limits<double>::max()), "; use a larger unit, or smaller costs");
}

double cost_along(const IndexedGrid& grid, const Rule& rule, const Course& course) {
  return whole_measures(grid, rule, course).cost;
}

Route route_along(const Question& question, Course course) {
  if (course.empty()) return {.status = Status::no_route};
  const Rule& rule = question.rule();
  Measures measures = whole_measures(question.grid(), rule, course);
  if (!is_affordable(measures.cost, rule.max_cost)) return {.status = Status::no_route};
  if (rule.smooth) {
    course = smoothed(question.grid(), rule, course);
    measures = whole_measures(question.grid(), rule, course);
  } else if (rule.moves == Moves::any && course.line.empty()) {
    course.line = {centre_of(course.waypoints.front())};
  }
  const auto [cost, length, steps, bends] = measures;
  const double side = question.grid().cell_side(rule.units);
  if (std::isinf(cost) || std::isinf(length)) reject_overflow(side);
  Route route{.status = Status::found,
              .cost = cost,
              .length = length,
              .steps = steps,
              .bends = bends,
              .start_index = index_in(question.given().starts, course.waypoints.front()),
              .goal_index = index_in(question.given().goals, course.waypoints.back()),
              .moves = rule.moves,
              .hex = rule.hex.value_or(Hex::odd_r),
              .escaped = (course.escaped.head + course.escaped.tail) * side};
  route.waypoints = std::move(course.waypoints);
  for (const Jump jump : course.jumps) route.jumps.push_back(jump.waypoint);
  route.line.resize(course.line.size());
  std::ranges::transform(course.line, route.line.begin(), place_of);
  return route;
}

}  // namespace gridroute::planner
