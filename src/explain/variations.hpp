// An explanation asks its question again and again, each time with something lifted or changed.
#pragma once

#include <numeric>
#include <string>
#include <utility>

#include "grid/course.hpp"
#include "gridroute/explanation.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::explain {

/// The grid after `change` to its model.
template <class Change>
IndexedGrid changed(const GridModel& grid, Change change) {
  GridModel model = grid;
  change(model);
  return IndexedGrid(std::move(model));
}

/// The grid with these free cells, in place of its walls, costs, zones, clearance and body.
IndexedGrid with_free_cells(const GridModel& grid, BitGrid free);

/// The course that the rule would take if it minimized the cost alone; empty if there is none.
/// Blocked ends are passed over.
Course cheapest_course(const IndexedGrid& grid, Ends given, const Rule& rule);

/// The least number above `fails` for which `works` is true, as it is for `last`.
template <class Number, class Works>
Number first_that(Number fails, Number last, Works works) {
  while (last - fails > 1) {
    const Number tried = std::midpoint(fails, last);
    (works(tried) ? last : fails) = tried;
  }
  return last;
}

inline Explanation no_route(Explanation::Code code, std::string message) {
  return {.status = Status::no_route, .message = std::move(message), .code = code};
}

/// For a cause whose lifting is not enough to open the way.
inline Explanation as_one_of_several(Explanation explanation) {
  explanation.message += "; that is not the only cause";
  explanation.limit.reset();
  explanation.needed.reset();
  return explanation;
}

}  // namespace gridroute::explain
