#include "planner/live/pursuit.hpp"

#include <algorithm>
#include <utility>

#include "planner/measure.hpp"

namespace gridroute::planner {
namespace {

/// Whether a straight leg has a cell in `window`.
bool crosses(Cell from, Cell to, const Window& window) {
  Span steps{0, chebyshev(from, to)};
  const auto narrow = [&steps](int place, int way, Span span) {
    if (way == 0) return span.contains(place);
    const auto [first, last] = std::minmax({(span.first - place) * way, (span.last - place) * way});
    steps = {std::max(steps.first, first), std::min(steps.last, last)};
    return !steps.empty();
  };
  const Offset step = step_towards(from, to);
  return narrow(from.row, step.rows, window.rows) && narrow(from.col, step.cols, window.cols);
}

/// The waypoint that ends the first leg to do so.
Path::const_iterator end_of_leg_across(const Path& path, const Window& window) {
  const auto leg = std::ranges::adjacent_find(
      path, [&](Cell from, Cell to) { return crosses(from, to, window); });
  return leg == path.end() ? leg : leg + 1;
}

/// Nothing if the cell is not on it.
std::optional<Path> rest_of(const Path& path, Cell cell) {
  auto next = end_of_leg_across(path, Window::around({&cell, 1}));
  if (next == path.end()) return std::nullopt;
  Path rest{cell};
  rest.insert(rest.end(), *next == cell ? next + 1 : next, path.end());
  return rest;
}

}  // namespace

/// A best route stays one while nothing gets cheaper, and nothing changes on it or beside it.
void Pursuit::note(const std::optional<Change>& change) {
  if (!change || change->eases) route_.clear();
  if (!change) {
    search_.forget();
    return;
  }
  for (const auto& [rows, cols] : change->windows) {
    search_.note_change({rows, cols});
    const Window near{{rows.first - 1, rows.last + 1}, {cols.first - 1, cols.last + 1}};
    if (end_of_leg_across(route_, near) != route_.end()) route_.clear();
  }
}

Route Pursuit::answer(const Grid::Data& grid, Ends given, const Rule& rule, Searches& searches,
                      Tracer tracer) {
  const Question question(grid, given.starts, given.goals, rule);
  if (question.is_blocked() || !question.needs().within(KeptSearch::supports) ||
      is_vast(grid.shape))
    return planner::answer(grid, given, rule, searches, tracer);
  check_deadline();
  tracer.note(question.needs());
  std::optional<Course> course = from_kept_work(question, searches, tracer);
  Route route = course ? route_along(question, *course) : Route{};
  if (route) route_ = std::move(course->waypoints);
  if (course && (route || !rule.nearest)) return route;
  route = planner::answer(grid, given, rule, searches, tracer);
  if (route.status == Status::found && !rule.smooth) route_ = route.waypoints;
  return route;
}

std::optional<Course> Pursuit::from_kept_work(const Question& question, Searches& searches,
                                              Tracer tracer) {
  const IndexedGrid& grid = question.grid();
  const Ends ends = question.ends();
  if (auto rest = tracer.time("the last route", [&] { return rest_of(route_, ends.starts[0]); }))
    return rest;
  // Without costs, a fresh search is quicker than a spread.
  if (!grid.costs || grid.costs->least() == 0 ||
      !spreads_by_blocks(question.needs(), statistics_of(grid, question.needs())))
    return std::nullopt;
  // From the goal's side, a start that is walled in shows only when all else has been searched.
  Effort glance(thresholds::short_question);
  if (auto course = searches.block_search.find(grid, question.rule(), ends, nullptr, glance);
      course && course->empty())
    return course;
  try {
    return tracer.time("kept search", [&] { return search_.find(grid, question.rule(), ends); });
  } catch (const Stopped&) {
    throw;
  } catch (...) {
    search_ = {};
    throw;
  }
}

}  // namespace gridroute::planner
