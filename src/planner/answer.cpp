#include "planner/answer.hpp"

#include <algorithm>

#include "grid/distances/nearest_cells.hpp"
#include "planner/measure.hpp"
#include "planner/reachable.hpp"
#include "search/journeys/fringe.hpp"

namespace gridroute::planner {
namespace {

/// Whether no escape leads from any of `ends` to a free cell.
bool are_shut_in(const Question& question, std::span<const Cell> ends, double escape,
                 Travel travel) {
  if (!question.needs().has(Need::escape)) return ends.empty();
  return Fringe(question.grid(), question.rule(), ends, escape, travel).settle_free() == nullptr;
}

}  // namespace

Route best_route(const Question& question, const PathFinder& finder) {
  if (question.is_blocked()) return {};
  Effort effort;
  return route_along(question,
                     finder.find(question.rule(), question.ends(), question.needs(), effort));
}

Status status_without_route(const Question& question) {
  const Ends ends = question.ends();
  if (are_shut_in(question, ends.starts, ends.escape.head, Travel::forwards))
    return Status::start_blocked;
  return are_shut_in(question, ends.goals, ends.escape.tail, Travel::backwards)
             ? Status::goal_blocked
             : Status::no_route;
}

/// The reachable cells nearest a goal become the goals, and the ordinary search breaks
/// their tie.
Route partial_route(const Question& question, const PathFinder& finder, Tracer tracer) {
  if (question.ends().starts.empty() || question.blocked_stop()) return {};
  const IndexedGrid& grid = question.grid();
  const Ends ends = question.given();
  const Lattice lattice = grid.lattice(question.rule());
  const std::vector<Cell> stand_ins = tracer.time("nearest reachable cells", [&] {
    return nearest_cells(reachable_cells(grid, ends.starts, question.rule()), ends.goals, lattice);
  });
  if (stand_ins.empty()) return {};
  const Ends shorter{.starts = ends.starts, .goals = stand_ins, .escape = {ends.escape.head, 0}};
  Route route = best_route(Question(grid, shorter, question.rule()), finder);
  if (!route) return route;
  const auto distance = [&](Cell goal) { return lattice.distance(route.waypoints.back(), goal); };
  const auto goal = std::ranges::min_element(ends.goals, {}, distance);
  route.status = Status::partial;
  route.goal_index = goal - ends.goals.begin();
  route.shortfall = distance(*goal) * grid.cell_side(question.rule().units);
  return route;
}

bool is_near_enough(const Route& partial, const Rule& rule) {
  return partial && is_affordable(partial.shortfall, rule.tolerance);
}

Route answer_without_route(const Question& question, const PathFinder& finder, Tracer tracer) {
  if (question.rule().nearest) {
    Route route = partial_route(question, finder, tracer);
    if (is_near_enough(route, question.rule())) return route;
  }
  return {.status = status_without_route(question)};
}

Route answer(const Question& question, const PathFinder& finder, Tracer tracer) {
  Route route = best_route(question, finder);
  if (route) return route;
  return answer_without_route(question, finder, tracer);
}

Route answer(const Grid::Data& grid, Ends given, const Rule& rule, Searches& searches,
             Tracer tracer) {
  const Question question(grid, given.starts, given.goals, rule);
  check_deadline();
  return with_searches(searches, [&] {
    return answer(question, PathFinder(grid, searches, prepared_for(grid, rule, given), tracer),
                  tracer);
  });
}

}  // namespace gridroute::planner
