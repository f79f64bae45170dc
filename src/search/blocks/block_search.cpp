#include "search/blocks/block_search.hpp"

#include <cmath>
#include <utility>

#include "search/blocks/block_trace.hpp"

namespace gridroute::search {
namespace {

/// In cells, what a label may be before the route is too dear. Labels count a bend too many.
double label_limit(const IndexedGrid& grid, const Rule& rule) {
  return search_limit((rule.max_cost + rule.bend_cost) / grid.cell_side(rule.units));
}

}  // namespace

bool BlockSearch::spread(const IndexedGrid& grid, const Rule& rule, BlockSpread::Job job,
                         const CostLandmarks* landmarks, Effort& effort) {
  // Each goal takes as long to weigh as a few blocks to solve.
  constexpr std::size_t most_weighed_goals = 64;
  const bool weighs = job.travel == Travel::forwards && job.ends.goals.size() <= most_weighed_goals;
  const BlockBound bound(grid, rule, job.ends, weighs ? landmarks : nullptr);
  job.bound = &bound;
  job.limit = label_limit(grid, rule);
  if (!spread_.run(grid, rule, job, effort)) return false;
  labels_.reset(spread_);
  return true;
}

std::size_t BlockSearch::best_goal(Ends ends) const {
  std::size_t best = 0;
  const auto cost_of = [&](std::size_t goal) {
    return spread_.goal_labels()[goal] + ends.goal_cost(goal);
  };
  for (std::size_t goal = 1; goal < ends.goals.size(); ++goal) {
    if (cost_of(goal) < cost_of(best)) best = goal;
  }
  return best;
}

/// In the order in which the route takes its cells, whichever way the search has travelled.
std::optional<Course> BlockSearch::course_to(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                             Travel travel, std::size_t goal) {
  const double label = spread_.goal_labels()[goal];
  if (label >= label_limit(grid, rule)) return Course{};
  std::optional<Path> back =
      path_back(labels_, grid, rule, travel, ends, {ends.goals[goal], label});
  return travel == Travel::forwards ? reversed(std::move(back)) : back;
}

std::optional<Course> BlockSearch::find(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                        const CostLandmarks* landmarks, Effort& effort) {
  const bool forwards = landmarks != nullptr || spreads_from_starts(ends);
  const BlockSpread::Job job{.ends = forwards ? ends : ends.swapped(),
                             .travel = forwards ? Travel::forwards : Travel::backwards};
  if (!spread(grid, rule, job, landmarks, effort)) return std::nullopt;
  const std::size_t goal = best_goal(job.ends);
  // The first leg pays a bend too, whose price may swallow what tells straight routes apart.
  constexpr double least_share_of_steps = 1e-3;
  const double bend = spread_.steps().bend_cost;
  if (!ends.one_each() && spread_.goal_labels()[goal] - bend < bend * least_share_of_steps)
    return std::nullopt;
  return course_to(grid, rule, job.ends, job.travel, goal);
}

void BlockSearch::spread_from_hub(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                  Travel travel) {
  Effort effort;
  spread(grid, rule, {.ends = ends, .travel = travel, .awaits_each_goal = true}, nullptr, effort);
}

std::vector<double> BlockSearch::find_costs(const IndexedGrid& grid, const Rule& rule, Cell hub,
                                            std::span<const Cell> others, Travel travel) {
  spread_from_hub(grid, rule, {{&hub, 1}, others}, travel);
  return {spread_.goal_labels().begin(), spread_.goal_labels().end()};
}

std::optional<std::vector<Course>> BlockSearch::find_tree(const IndexedGrid& grid, const Rule& rule,
                                                          Cell hub, std::span<const Cell> others,
                                                          Travel travel) {
  const Ends ends{{&hub, 1}, others};
  spread_from_hub(grid, rule, ends, travel);
  std::vector<Course> courses;
  courses.reserve(others.size());
  for (std::size_t other = 0; other < others.size(); ++other) {
    check_deadline();
    std::optional<Course> course = course_to(grid, rule, ends, travel, other);
    if (!course) return std::nullopt;
    courses.push_back(std::move(*course));
  }
  return courses;
}

std::optional<double> BlockSearch::label_ties(const IndexedGrid& grid, const Rule& rule, Ends ends,
                                              const CostLandmarks* landmarks, Effort& effort) {
  if (!spread(grid, rule, {.ends = ends, .overrun = 2 * cost_tolerance}, landmarks, effort))
    return std::nullopt;
  const double least = spread_.goal_labels()[best_goal(ends)];
  return least < label_limit(grid, rule) ? least : HUGE_VAL;
}

}  // namespace gridroute::search
