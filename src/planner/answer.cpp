#include "planner/answer.hpp"

#include <algorithm>
#include <optional>
#include <stdexcept>

#include "grid/nearest_cells.hpp"
#include "index/regions.hpp"
#include "planner/measure.hpp"
#include "planner/reachable.hpp"
#include "search/general/any_rule.hpp"
#include "search/shortest/elbows.hpp"
#include "search/zones/staircases.hpp"

namespace gridroute::planner {
namespace {

/// A path, which is empty if there is no route; or nothing, if the stage gives way to the next.
std::optional<Path> run_stage(Stage stage, const Question& question, Searches& searches) {
  const IndexedGrid& grid = question.grid();
  const Rule& rule = question.rule();
  const Ends ends = question.ends();
  const Cell start = ends.starts[0];
  const Cell goal = ends.goals[0];
  switch (stage.method) {
    case Method::zone_search: {
      // Only a vast grid's routes may have staircase legs.
      Path path = searches.zone_search.find(grid, ends);
      return path.empty() || is_vast(grid.shape) ? path : with_every_stair(path);
    }
    case Method::region_check: {
      const Regions& regions = grid.regions(contact_under(rule));
      return regions.of(start) == regions.of(goal) ? std::nullopt : std::optional(Path{});
    }
    case Method::elbow: return find_elbow(grid.free(), rule, start, goal);
    case Method::corner_search:
      return searches.corner_search.find(*grid.corner_index(rule.moves), start, goal);
    case Method::detour_flood:
      searches.detour_flood.begin(grid.free(), start, goal);
      [[fallthrough]];
    case Method::resumed_flood: return searches.detour_flood.resume(stage.budget);
    case Method::run_search: return searches.run_search.find(grid.runs(), grid.shape, start, goal);
    case Method::jump_search:
      return searches.jump_search.find(grid, rule, start, goal, stage.budget);
    case Method::two_queue_search:
      return searches.two_queue_search.find(grid.free(), rule, start, goal);
    case Method::cell_search: return searches.cell_search.find(grid, rule, ends);
    case Method::bend_flood: return searches.bend_flood.find(grid.tiles(), ends);
    case Method::track_search:
      return searches.track_search.find(searches.general_search, grid, rule, ends);
    case Method::general_search: return general_path(searches.general_search, grid, rule, ends);
    case Method::step_field: break;
  }
  return std::nullopt;
}

Path find_path(const Question& question, Searches& searches, Prepared prepared, Tracer tracer) {
  const Ends ends = question.ends();
  if (ends.goals.empty()) return {};
  if (const auto cell = question.shared_end()) return {*cell};

  const Needs needs = question.needs();
  const Plan plan = plan_route(needs, statistics_of(question.grid(), needs),
                               chebyshev(ends.starts[0], ends.goals[0]), prepared);
  tracer.note(needs, plan);
  for (const Stage stage : plan.stages()) {
    std::optional<Path> path =
        tracer.time(name_of(stage.method), [&] { return run_stage(stage, question, searches); });
    if (!path) continue;
    if (!plan.tidies || !may_have_staircases(*path)) return std::move(*path);
    return tracer.time(Tracer::tidying,
                       [&] { return tidied(question.grid().free(), question.rule(), *path); });
  }
  throw std::logic_error("no stage of the plan had an answer");
}

/// The reachable cells nearest a goal become the goals, and the ordinary search breaks their tie.
Route route_to_nearest(const Question& question, Searches& searches, Tracer tracer) {
  const Grid::Data& grid = question.grid();
  const Ends ends = question.given();
  const std::vector<Cell> stand_ins = tracer.time("nearest reachable cells", [&] {
    return nearest_cells(reachable_cells(grid, ends.starts, question.rule()), ends.goals);
  });
  // The search is bound to reach one of them, so it does not come back here.
  Route route = answer(Question(grid, ends.starts, stand_ins, question.rule()), searches, tracer);
  const auto shortfall = [&](Cell goal) { return squared_distance(route.waypoints.back(), goal); };
  route.status = Status::partial;
  route.goal_index = std::ranges::min_element(ends.goals, {}, shortfall) - ends.goals.begin();
  return route;
}

}  // namespace

Route answer(const Question& question, Searches& searches, Prepared prepared, Tracer tracer) {
  if (question.ends().starts.empty()) return {.status = Status::start_blocked};
  Path path = find_path(question, searches, prepared, tracer);
  if (!path.empty()) return route_along(question, std::move(path));
  if (question.rule().nearest) return route_to_nearest(question, searches, tracer);
  return {.status = question.ends().goals.empty() ? Status::goal_blocked : Status::no_route};
}

}  // namespace gridroute::planner
