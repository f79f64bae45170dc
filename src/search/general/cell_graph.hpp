// A cost model on a bitmap, as the general search sees it.
#pragma once

#include <optional>
#include <span>

#include "grid/cost_model.hpp"
#include "grid/course.hpp"
#include "search/cell_table.hpp"
#include "search/general/general_search.hpp"

namespace gridroute::search {

using GeneralCellSearch = GeneralSearch<CellTable>;

/// A `StepGraph`.
template <class Model>
struct CellGraph {
  using Node = Cell;

  Shape extent() const { return free.shape(); }
  DirectionSet directions() const { return model.directions(); }
  Direction reverse(Direction direction) const { return model.moves.reverse(direction); }

  template <class Visit>
  void for_each_step(Cell from, DirectionSet wanted, Visit visit) const {
    model.for_each_step(free, from, wanted, visit);
  }

  auto heuristic(std::span<const Cell> goals, std::optional<Direction> arrive) const {
    return model.heuristic(goals, arrive);
  }

  Model model;
  const BitGrid& free;
};

template <class Model>
CellGraph(Model, const BitGrid&) -> CellGraph<Model>;

/// A rule's aims, for moves whose directions are the numbers of the headings. A cell is
/// `cell_length` long in the units of the search.
inline Objective objective_of(const GridModel& grid, const Rule& rule, double cell_length = 1) {
  const auto directions = [](Headings headings) {
    return headings.empty() ? every_direction : DirectionSet{headings.bits()};
  };
  const double side = grid.cell_side(rule.units);
  return {.minimize = rule.minimize,
          .bend_cost = rule.bend_cost / side * cell_length,
          .leave = directions(rule.leaves()),
          .arrive = directions(rule.arrives()),
          .facing = rule.facing ? Lattice::direction_of(*rule.facing) : no_direction,
          .max_cost = search_limit(rule.max_cost / side) * cell_length};
}

/// The best course on a `CellGraph`, or on a graph that derives from one; or that to each goal.
/// They are all empty if the effort runs out.
template <class Graph>
std::vector<Course> best_courses(GeneralCellSearch& search, const Graph& graph,
                                 const GridModel& grid, const Rule& rule, Ends ends, Wanted wanted,
                                 Effort& effort) {
  const Objective objective = objective_of(grid, rule, graph.model.moves.cell_length());
  const Lattice lattice = grid.lattice(rule);
  std::vector<Course> courses;
  for (const auto& walk : search.find(graph, objective, ends.starts, ends.goals, wanted, effort)) {
    Course& course = courses.emplace_back();
    if (!walk) continue;
    CourseBuilder builder(lattice, walk->start);
    for (const Step<Cell> step : walk->steps) builder.step(step.to, step.direction);
    course = std::move(builder).finish();
  }
  return courses;
}

/// The one course of `best_courses`, or nothing if the effort runs out.
inline std::optional<Course> only_course(std::vector<Course> courses, const Effort& effort) {
  return effort.exhausted() ? std::nullopt : std::optional(std::move(courses[0]));
}

}  // namespace gridroute::search
