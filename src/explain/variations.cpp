#include "explain/variations.hpp"

#include <memory>

#include "planner/path_finder.hpp"
#include "planner/question.hpp"

namespace gridroute::explain {

IndexedGrid with_free_cells(const GridModel& grid, BitGrid free) {
  return IndexedGrid({.shape = grid.shape,
                      .floor = std::make_shared<const BitGrid>(std::move(free)),
                      .frame = grid.frame,
                      .heights = grid.heights,
                      .links = grid.links,
                      .exits = grid.exits,
                      .wrap = grid.wrap,
                      .spacing = grid.spacing});
}

Course cheapest_course(const IndexedGrid& grid, Ends given, const Rule& rule) {
  Rule cheapest = rule;
  cheapest.minimize = Minimize::cost;
  const Question question(grid, given.starts, given.goals, cheapest);
  if (question.is_blocked()) return {};
  Searches searches;
  Effort effort;
  return PathFinder(grid, searches, {}, Tracer())
      .find(cheapest, question.ends(), question.needs(), effort);
}

}  // namespace gridroute::explain
