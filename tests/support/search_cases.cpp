#include "support/search_cases.hpp"

#include <algorithm>

#include "planner/measure.hpp"
#include "planner/needs_of.hpp"
#include "planner/path_finder.hpp"
#include "reference/plain_dijkstra.hpp"

namespace gridroute::test {

OwnedEnds random_free_ends(Random& random, const Grid& grid, int most_starts, int most_goals) {
  OwnedEnds ends;
  const auto add = [&](std::vector<Cell>& side, int most) {
    for (int left = random.chance(60) ? 1 : random.between(1, most); left > 0; --left) {
      const Cell cell = random_free_cell(random, grid);
      const bool is_new =
          std::ranges::count(ends.starts, cell) + std::ranges::count(ends.goals, cell) == 0;
      if (is_new && !grid.blocked(cell)) side.push_back(cell);
    }
  };
  add(ends.starts, most_starts);
  add(ends.goals, most_goals);
  return ends;
}

void add_end_costs(Random& random, OwnedEnds& ends, Moves moves) {
  const auto add = [&](std::vector<double>& costs, std::size_t count) {
    costs.resize(count > 1 && random.chance(50) ? count : 0);
    for (double& cost : costs) cost = random.between(0, 30) * (moves == Moves::four ? 1 : 0.3);
  };
  add(ends.start_costs, ends.starts.size());
  add(ends.goal_costs, ends.goals.size());
}

FindPath planner_for(const Grid& grid) {
  static Searches searches;
  return [&grid](const Rule& rule, Ends ends) {
    Effort effort;
    return PathFinder(grid.data(), searches, prepared_for(grid.data(), rule), Tracer())
        .find(rule, ends, needs_of(grid.data(), rule) + needs_of(ends), effort)
        .waypoints;
  };
}

testing::AssertionResult is_best(const Course& course, const Grid& grid, Ends ends,
                                 const Rule& rule) {
  const Route route = route_along(Question(grid.data(), ends.starts, ends.goals, rule), course);
  if (!route || !needs_of(ends).has(Need::end_costs)) {
    return is_best(route, grid, ends.starts, ends.goals, rule);
  }
  const double cost =
      ends.start_cost(route.start_index) + route.cost + ends.goal_cost(route.goal_index);
  for (std::size_t start = 0; start < ends.starts.size(); ++start) {
    const std::vector<double> field = plain_field(grid, ends.starts.subspan(start, 1), rule);
    for (std::size_t goal = 0; goal < ends.goals.size(); ++goal) {
      const double other = ends.start_cost(start) + field[grid.shape().index_of(ends.goals[goal])] +
                           ends.goal_cost(goal);
      if (other < cost * (1 - 1e-9))
        return testing::AssertionFailure() << other << " beats " << cost;
    }
  }
  Route alone = route;
  alone.start_index = alone.goal_index = 0;
  return is_best(alone, grid, course.waypoints.front(), course.waypoints.back(), rule);
}

}  // namespace gridroute::test
