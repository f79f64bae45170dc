// From a question to its route.
#pragma once

#include "base/deadline.hpp"
#include "planner/path_finder.hpp"
#include "planner/question.hpp"

namespace gridroute::planner {

/// The route to a goal, or else none with no more said.
Route best_route(const Question& question, const PathFinder& finder);

/// The next four are for a question that has no such route.
Status status_without_route(const Question& question);
/// The route that ends nearest a goal, however far that is; or none.
Route partial_route(const Question& question, const PathFinder& finder, Tracer tracer);
bool is_near_enough(const Route& partial, const Rule& rule);
Route answer_without_route(const Question& question, const PathFinder& finder, Tracer tracer);

Route answer(const Question& question, const PathFinder& finder, Tracer tracer);

/// What `Grid::path` does, with what `Grid::prepare` has built. Throws `Stopped`.
Route answer(const Grid::Data& grid, Ends given, const Rule& rule, Searches& searches,
             Tracer tracer = Tracer());

/// Calls `task`, which uses `searches`. A search that is cut short is in no state to run again, and
/// may hold much memory, so an exception makes them all new.
template <class Task>
auto with_searches(Searches& searches, const Task& task) {
  try {
    return task();
  } catch (...) {
    searches = {};
    throw;
  }
}

}  // namespace gridroute::planner
