#include "search/weighted/cell_search.hpp"

#include <cmath>
#include <cstring>
#include <memory>
#include <utility>

#include "base/compiler.hpp"
#include "search/weighted/cell_job.hpp"

namespace gridroute::search {

CellSearch::Order CellSearch::prepare_queue(const Job& job, double least, double dearest_step) {
  const Costs* const costs = job.grid.costs.get();
  if (!std::isnormal(least / widest_spread)) {
    heap_.clear();
    return Order::heap;
  }
  const bool aims = !job.ends.goals.empty() && (!costs || costs->mean() < 2 * costs->least());
  buckets_.clear(0, aims ? least * (1 - heuristic_share) : least,
                 dearest_step + (aims ? 2 * least : 0));
  return aims ? Order::aimed_buckets : Order::buckets;
}

[[GRIDROUTE_NOINLINE]] void CellSearch::arrive(Job& job, std::size_t goal, double cost) {
  cost += job.ends.goal_cost(goal);
  if (job.awaits_each_goal) {
    // Rounding may settle a goal twice, so the count alone is no proof.
    if (++job.goals_reached < goals_.size()) return;
    job.limit = 0;
    for (const Cell cell : job.ends.goals) {
      job.limit = std::max(job.limit, labels_.cost_at(cell));
    }
  } else if (cost < job.best_cost) {
    job.best_cost = cost;
    job.best_goal = job.ends.goals[goal];
    job.limit = job.overrun > 0 ? std::nextafter(cost * (1 + job.overrun), HUGE_VAL) : cost;
  }
}

void CellSearch::run(Job& job) {
  labels_.reset(job.grid.shape, job.rule.moves == Moves::sixteen ? 2 : 1);
  goals_.assign(job.ends.goals);
  is_plain(job.grid, job.rule) ? spread_plainly(job) : spread_in_batches(job);
}

std::optional<Course> CellSearch::find(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                       Effort& effort) {
  Job job = spreads_from_starts(ends) ? Job{grid, rule, ends, effort}
                                      : Job{grid, rule, ends.swapped(), effort, Travel::backwards};
  run(job);
  if (effort.exhausted()) return std::nullopt;
  return job.best_goal ? course_to(job, *job.best_goal) : Course{};
}

std::vector<Course> CellSearch::find_tree(const IndexedGrid& grid, const Rule& rule, Cell hub,
                                          std::span<const Cell> others, Travel travel) {
  Effort effort;
  Job job{grid, rule, {{&hub, 1}, others}, effort, travel};
  job.awaits_each_goal = true;
  run(job);
  std::vector<Course> courses;
  courses.reserve(others.size());
  for (const Cell other : others) {
    check_deadline();
    courses.push_back(course_to(job, other));
  }
  return courses;
}

std::optional<double> CellSearch::label_ties(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                             Effort& effort) {
  Job job{grid, rule, ends, effort};
  job.overrun = 2 * cost_tolerance;
  run(job);
  return effort.exhausted() ? std::nullopt : std::optional(job.best_cost);
}

StepTree CellSearch::field(const IndexedGrid& grid, const Rule& rule, const FieldJob& wanted) {
  const double side = grid.cell_side(rule.units);
  Effort effort;
  Job job{grid, rule, wanted.roots, effort, wanted.travel, search_limit(wanted.max_cost / side)};
  job.notes_steps = wanted.wants_directions;
  job.headway.emplace(grid.shape.area());
  CellSearch search;
  search.run(job);

  auto [labels, steps, links] = std::move(search.labels_).release();
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (i % 0x10000 == 0) check_deadline();
    double cost = CellLabels::cost_of(labels[i]) * side;
    if (!is_affordable(cost, wanted.max_cost)) cost = HUGE_VAL;
    // Each label makes way for its cost, so the field takes no second array.
    std::memcpy(&labels[i], &cost, sizeof cost);
    if (!wanted.wants_directions) continue;
    const std::uint8_t back =
        steps[i] == no_direction ? StepTree::by_link : Lattice::reverse(steps[i]);
    steps[i] = std::isinf(cost) || steps[i] == CellLabels::no_step ? StepTree::no_step : back;
  }
  const auto memory = std::make_shared<Buffer<CellLabels::Inverted>>(std::move(labels));
  StepTree tree{
      {grid.shape, {reinterpret_cast<double*>(memory->data()), memory->size()}, {}, memory}};
  if (!wanted.wants_directions) return tree;
  tree.directions = std::move(steps);
  tree.links = std::move(links);
  return tree;
}

}  // namespace gridroute::search
