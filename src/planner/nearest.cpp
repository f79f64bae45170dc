#include "planner/nearest.hpp"

#include <algorithm>

#include "grid/nearest_cells.hpp"
#include "planner/reachable.hpp"

namespace gridroute {

Route route_to_nearest(const Question& question, Searches& searches) {
  const Grid::Data& grid = question.grid();
  const auto [starts, goals] = question.given();
  const std::vector<Cell> stand_ins =
      nearest_cells(reachable_cells(grid, starts, question.rule()), goals);
  // The search is bound to reach one of them, so it does not come back here.
  Route route = answer(Question(grid, starts, stand_ins, question.rule()), searches);
  const auto shortfall = [&](Cell goal) { return squared_distance(route.waypoints.back(), goal); };
  route.status = Status::partial;
  route.goal_index = std::ranges::min_element(goals, {}, shortfall) - goals.begin();
  return route;
}

}  // namespace gridroute
