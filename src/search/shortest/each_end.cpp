#include "search/shortest/each_end.hpp"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "grid/moves/octile.hpp"

namespace gridroute::search {
namespace {

std::optional<Path> path_by_each_goal(const Rule& rule, Ends ends, const FindPath& find,
                                      const Effort& effort) {
  std::vector<std::pair<double, std::size_t>> goals_by_bound;
  goals_by_bound.reserve(ends.goals.size());
  for (std::size_t goal = 0; goal < ends.goals.size(); ++goal) {
    goals_by_bound.emplace_back(nearest_start(ends.towards(goal), rule).cost + ends.goal_cost(goal),
                                goal);
  }
  std::ranges::sort(goals_by_bound);
  Path best;
  double least = std::numeric_limits<double>::infinity();
  for (const auto& [bound, goal] : goals_by_bound) {
    if (bound >= least) break;
    if (effort.exhausted()) return std::nullopt;
    Ends part = ends.towards(goal);
    // With a cost for its one start, the planner would hand the same question back.
    if (part.one_each()) part.start_costs = {};
    Path path = find(rule, part);
    if (path.empty()) continue;
    const std::size_t start = std::ranges::find(ends.starts, path[0]) - ends.starts.begin();
    const double cost = ends.start_cost(start) + length_of(path, rule) + ends.goal_cost(goal);
    if (cost >= least) continue;
    least = cost;
    best = std::move(path);
  }
  return best;
}

}  // namespace

std::optional<Path> path_by_each_end(const Rule& rule, Ends ends, const FindPath& find,
                                     const Effort& effort) {
  const std::size_t starts = ends.starts.size();
  const std::size_t goals = ends.goals.size();
  if (starts == 1 || (goals > 1 && goals <= starts))
    return path_by_each_goal(rule, ends, find, effort);
  return reversed(path_by_each_goal(rule, ends.swapped(), find, effort));
}

}  // namespace gridroute::search
