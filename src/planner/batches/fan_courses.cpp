#include "planner/batches/fan_courses.hpp"

#include <algorithm>

#include "planner/needs_of.hpp"
#include "planner/reachable.hpp"

namespace gridroute::planner {
namespace {

struct Spoke {
  /// In the fan.
  std::size_t place;
  Ends ends;
  double cells;
};

/// The queries that need a search, the nearest first.
std::vector<Spoke> spokes_of(const Fan& fan, std::span<const Query> queries,
                             const IndexedGrid& grid, const Rule& rule) {
  const bool by_regions = needs_of(grid, rule).within(regions_support);
  std::vector<Spoke> spokes;
  for (std::size_t place = 0; place < fan.queries.size(); ++place) {
    const Query& query = queries[fan.queries[place]];
    const Ends ends{{&query.start, 1}, {&query.goal, 1}};
    if (query.start != query.goal && grid.free()[query.start] && grid.free()[query.goal] &&
        (!by_regions || share_a_region(grid, ends, rule))) {
      spokes.push_back({place, ends, cells_covered(query, grid.shape)});
    }
  }
  std::ranges::stable_sort(spokes, {}, &Spoke::cells);
  return spokes;
}

Work work_of_a_spread_cell(const IndexedGrid& grid, Needs needs) {
  if (spreads_by_blocks(needs, statistics_of(grid, needs)))
    return needs.has(Need::bend_cost) ? 3 * BlockSearch::work_of_a_cell
                                      : BlockSearch::work_of_a_cell;
  return needs.within(CellSearch::supports) ? CellSearch::work_of_a_cell
                                            : thresholds::directed_work_per_spread_cell;
}

/// Finds the courses of the first spokes, and gives the others.
std::span<const Spoke> find_alone(std::span<const Spoke> spokes, const Rule& rule, Needs needs,
                                  Work work_per_cell, const PathFinder& finder,
                                  std::vector<std::optional<Course>>& courses) {
  if (spokes.empty()) return spokes;
  const double price = static_cast<double>(work_per_cell) * spokes.back().cells;
  double cells_done = 0;
  double cells_left = 0;
  for (const Spoke& spoke : spokes) cells_left += spoke.cells;
  for (Effort effort; !spokes.empty(); spokes = spokes.subspan(1)) {
    const auto spent = static_cast<double>(effort.spent());
    if (spent > price / thresholds::spread_per_sample && spent / cells_done * cells_left > price)
      break;
    check_deadline();
    courses[spokes[0].place] = finder.find(rule, spokes[0].ends, needs, effort);
    cells_done += spokes[0].cells;
    cells_left -= spokes[0].cells;
  }
  return spokes;
}

}  // namespace

std::vector<std::optional<Course>> fan_courses(const IndexedGrid& grid, const Rule& rule,
                                               std::span<const Query> queries, const Fan& fan,
                                               const PathFinder& finder) {
  const Needs needs = needs_of(grid, rule);
  const std::vector<Spoke> spokes = spokes_of(fan, queries, grid, rule);
  std::vector<std::optional<Course>> courses(fan.queries.size());
  const std::span<const Spoke> rest =
      find_alone(spokes, rule, needs, work_of_a_spread_cell(grid, needs), finder, courses);
  if (rest.empty()) return courses;

  const auto from_hub = [&](const Spoke& spoke) {
    return fan.travel == Travel::forwards ? spoke.ends : spoke.ends.swapped();
  };
  std::vector<Cell> others;
  for (const Spoke& spoke : rest) others.push_back(from_hub(spoke).goals[0]);
  std::vector<Course> found =
      finder.find_tree(rule, from_hub(rest[0]).starts[0], others, fan.travel);
  for (std::size_t i = 0; i < rest.size(); ++i) courses[rest[i].place] = std::move(found[i]);
  return courses;
}

}  // namespace gridroute::planner
