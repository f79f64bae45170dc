#include "planner/answer.hpp"

#include <algorithm>

#include "grid/nearest_cells.hpp"
#include "planner/measure.hpp"
#include "planner/reachable.hpp"

namespace gridroute::planner {
namespace {

Path best_path_for(const Question& question, const PathFinder& finder) {
  if (question.ends().goals.empty()) return {};
  if (const auto cell = question.shared_end()) return {*cell};
  Effort effort;
  return finder.find(question.rule(), question.ends(), question.needs(), effort);
}

/// The reachable cells nearest a goal become the goals, and the ordinary search breaks their tie.
Route route_to_nearest(const Question& question, const PathFinder& finder, Tracer tracer) {
  const Grid::Data& grid = question.grid();
  const Ends ends = question.given();
  const std::vector<Cell> stand_ins = tracer.time("nearest reachable cells", [&] {
    return nearest_cells(reachable_cells(grid, ends.starts, question.rule()), ends.goals);
  });
  // The search is bound to reach one of them, so it does not come back here.
  Route route = answer(Question(grid, ends.starts, stand_ins, question.rule()), finder, tracer);
  const auto shortfall = [&](Cell goal) { return squared_distance(route.waypoints.back(), goal); };
  route.status = Status::partial;
  route.goal_index = std::ranges::min_element(ends.goals, {}, shortfall) - ends.goals.begin();
  return route;
}

}  // namespace

Route answer(const Question& question, const PathFinder& finder, Tracer tracer) {
  if (question.ends().starts.empty()) return {.status = Status::start_blocked};
  Path path = best_path_for(question, finder);
  if (!path.empty()) return route_along(question, std::move(path));
  if (question.rule().nearest) return route_to_nearest(question, finder, tracer);
  return {.status = question.ends().goals.empty() ? Status::goal_blocked : Status::no_route};
}

Route answer(const Grid::Data& grid, Ends given, const Rule& rule, Searches& searches,
             Tracer tracer) {
  const Question question(grid, given.starts, given.goals, rule);
  check_deadline();
  return with_searches(searches, [&] {
    return answer(question, PathFinder(grid, searches, prepared_for(grid, rule), tracer), tracer);
  });
}

}  // namespace gridroute::planner
