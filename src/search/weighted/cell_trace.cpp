// How `CellSearch` reads a route off its labels. It goes straight on wherever that is as cheap.
#include <cmath>

#include "search/weighted/cell_job.hpp"

namespace gridroute::search {
namespace {

bool accounts_for(double cost, double before, double step) {
  return before < cost && before + step <= cost * (1 + 1e-14);
}

}  // namespace

template <class Model>
Course CellSearch::walk_back(const Job& job, const Model& model, Cell goal) const {
  const Shape shape = job.grid.shape;
  const auto cost_at = [&](Cell cell) { return labels_.cost_at(cell); };
  const auto leads_back = [&](Cell cell, Heading back) {
    if (!holds(move_table(job.rule).legal[surroundings_of(job.grid.free(), cell)], back))
      return false;
    const Cell before = cell + step_of(back);
    return accounts_for(
        cost_at(cell), cost_at(before),
        model.step_cost(number_of(opposite(back)), shape.index_of(before), shape.index_of(cell)));
  };
  // None at a start.
  const auto way_back = [&](Cell cell) -> std::optional<Heading> {
    if (job.notes_steps) {
      const int step = labels_.step_into(cell);
      if (step != CellLabels::no_step) return opposite(all_headings[step]);
    } else {
      for (const Heading back : all_headings) {
        if (leads_back(cell, back)) return back;
      }
    }
    return std::nullopt;
  };
  Path path{goal};
  Effort effort;
  for (Cell cell = goal; const std::optional<Heading> back = way_back(cell);) {
    do {
      effort.spend(work_of_a_cell);
      cell = cell + step_of(*back);
    } while (leads_back(cell, *back));
    extend(path, cell);
  }
  return path;
}

Course CellSearch::walk_back(const Job& job, const AnyModel& model, Cell goal) const {
  const Shape shape = job.grid.shape;
  const BitGrid& free = job.grid.free();
  const auto may_come = [&](Cell cell, Direction way) {
    const Cell before = model.moves.after(cell, Lattice::reverse(way));
    return shape.contains(before) && free[before] &&
           (model.moves.exits(free, before) & set_of(way)) != 0 &&
           accounts_for(labels_.cost_at(cell), labels_.cost_at(before),
                        model.step_cost(way, shape.index_of(before), shape.index_of(cell)));
  };
  CourseBuilder back(model.moves, goal);
  Effort effort;
  for (Direction way = no_direction; labels_.step_into(back.last()) != CellLabels::no_step;) {
    effort.spend(work_of_a_cell);
    const Cell cell = back.last();
    if (way == no_direction || !may_come(cell, way)) way = labels_.step_into(cell);
    if (way == no_direction) {
      back.step(linked_from_.at(cell), no_direction);
    } else {
      back.step(model.moves.after(cell, Lattice::reverse(way)), Lattice::reverse(way));
    }
  }
  return std::move(back).finish();
}

/// In the order in which the route takes its cells, whichever way the search has travelled.
Course CellSearch::course_to(const Job& job, Cell goal) const {
  if (std::isinf(labels_.cost_at(goal))) return {};
  const auto walk = [&](const auto& model) { return walk_back(job, model, goal); };
  Course back = with_cost_model(job.grid, job.rule, walk, job.travel);
  return job.travel == Travel::forwards ? reversed(std::move(back)) : back;
}

}  // namespace gridroute::search
