// How `CellSearch` reads a route off its labels. It goes straight on wherever that is as cheap.
#include <cmath>

#include "search/weighted/cell_job.hpp"
#include "search/weighted/walk_back.hpp"

namespace gridroute::search {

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
  return course_back(labels_, model, job.grid.free(), goal);
}

/// In the order in which the route takes its cells, whichever way the search has travelled.
Course CellSearch::course_to(const Job& job, Cell goal) const {
  if (std::isinf(labels_.cost_at(goal))) return {};
  const auto walk = [&](const auto& model) { return walk_back(job, model, goal); };
  Course back = with_cost_model(job.grid, job.rule, walk, job.travel);
  return job.travel == Travel::forwards ? reversed(std::move(back)) : back;
}

}  // namespace gridroute::search
