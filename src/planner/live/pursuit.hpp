// The work that a follower keeps: its last route, and among costs a `KeptSearch`.
#pragma once

#include <optional>

#include "planner/answer.hpp"
#include "planner/live/editor.hpp"
#include "search/blocks/kept_search.hpp"

namespace gridroute::planner {

class Pursuit {
 public:
  /// Of all that has changed since the last call; nothing if that is not known.
  void note(const std::optional<Change>& change);

  /// As `planner::answer`, for one start and always the same goals and rule.
  Route answer(const Grid::Data& grid, Ends given, const Rule& rule, Searches& searches,
               Tracer tracer);

 private:
  std::optional<Course> from_kept_work(const Question& question, Searches& searches, Tracer tracer);

  /// While it is still a best route.
  Path route_;
  KeptSearch search_;
};

}  // namespace gridroute::planner
