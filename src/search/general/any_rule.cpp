#include "search/general/any_rule.hpp"

#include <vector>

#include "grid/any_model.hpp"
#include "search/find_path.hpp"

namespace gridroute::search {
namespace {

std::vector<Course> general_courses(GeneralCellSearch& search, const IndexedGrid& grid,
                                    const Rule& rule, Ends ends, Wanted wanted, Travel travel,
                                    Effort& effort) {
  const auto find = [&](const auto& model) {
    const CellGraph graph{model.for_ranking(), grid.free()};
    return best_courses(search, graph, grid, rule, ends, wanted, effort);
  };
  return with_cost_model(grid, rule, find, travel);
}

}  // namespace

std::optional<Course> general_course(GeneralCellSearch& search, const IndexedGrid& grid,
                                     const Rule& rule, Ends ends, Effort& effort) {
  return only_course(
      general_courses(search, grid, rule, ends, Wanted::any_goal, Travel::forwards, effort),
      effort);
}

std::vector<Course> general_tree(GeneralCellSearch& search, const IndexedGrid& grid,
                                 const Rule& rule, Cell hub, std::span<const Cell> others,
                                 Travel travel) {
  Effort effort;
  const Ends ends{{&hub, 1}, others};
  if (travel == Travel::forwards)
    return general_courses(search, grid, rule, ends, Wanted::each_goal, travel, effort);
  const Rule from_the_goal = with_headings(rule, opposite(rule.arrives()), opposite(rule.leaves()));
  std::vector<Course> courses =
      general_courses(search, grid, from_the_goal, ends, Wanted::each_goal, travel, effort);
  for (Course& course : courses) course = reversed(std::move(course));
  return courses;
}

}  // namespace gridroute::search
