// From a question to its route.
#pragma once

#include "base/deadline.hpp"
#include "planner/path_finder.hpp"
#include "planner/question.hpp"

namespace gridroute::planner {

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
