#include "search/general/any_rule.hpp"

#include <limits>
#include <memory>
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

Field general_field(const IndexedGrid& grid, const Rule& rule, std::span<const Cell> starts,
                    const FieldOptions& options) {
  struct Arrays {
    std::vector<double> costs;
    std::vector<std::int32_t> nearest;
  };
  const auto arrays = std::make_shared<Arrays>();
  arrays->costs.assign(grid.shape.area(), std::numeric_limits<double>::infinity());
  if (options.return_nearest) arrays->nearest.assign(grid.shape.area(), -1);

  std::vector<Cell> free_starts;
  std::vector<std::int32_t> places;
  for (std::size_t place = 0; place < starts.size(); ++place) {
    if (!grid.free()[starts[place]]) continue;
    free_starts.push_back(starts[place]);
    places.push_back(static_cast<std::int32_t>(place));
  }

  const double side = grid.cell_side(rule.units);
  const auto note = [&](Cell cell, double cost, std::size_t start) {
    if (!is_affordable(cost * side, options.max_cost)) return;
    arrays->costs[grid.shape.index_of(cell)] = cost * side;
    if (options.return_nearest) arrays->nearest[grid.shape.index_of(cell)] = places[start];
  };
  GeneralCellSearch().spread(CellGraph{AnyModel(grid, rule), grid.free()}, free_starts,
                             search_limit(options.max_cost / side), note);
  return {grid.shape, arrays->costs, arrays->nearest, arrays};
}

}  // namespace gridroute::search
