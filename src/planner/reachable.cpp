#include "planner/reachable.hpp"

#include <algorithm>
#include <vector>

#include "index/regions.hpp"
#include "planner/needs_of.hpp"
#include "search/general/any_rule.hpp"

namespace gridroute::planner {
namespace {

/// For each region, whether it holds a start.
std::vector<bool> regions_with(std::span<const Cell> starts, const IndexedGrid& grid,
                               const Regions& regions) {
  std::vector<bool> held(regions.count());
  for (const Cell start : starts) {
    if (grid.free()[start]) held[regions.of(start)] = true;
  }
  return held;
}

BitGrid cells_of_regions(const IndexedGrid& grid, std::span<const Cell> starts, Contact contact) {
  const auto& runs = grid.runs();
  const Regions& regions = grid.regions(contact);
  const std::vector<bool> held = regions_with(starts, grid, regions);
  BitGrid cells(grid.shape);
  for (int row = 0; row < grid.shape.rows; ++row) {
    for (RunId id = runs.row_begin(row); id < runs.row_stop(row); ++id) {
      if (held[regions.of(id)]) cells.set(row, {runs[id].first, runs[id].last});
    }
  }
  return cells;
}

bool share_a_region(const IndexedGrid& grid, Ends ends, Contact contact) {
  const Regions& regions = grid.regions(contact);
  const std::vector<bool> held = regions_with(ends.starts, grid, regions);
  return std::ranges::any_of(
      ends.goals, [&](Cell goal) { return grid.free()[goal] && held[regions.of(goal)]; });
}

}  // namespace

BitGrid reachable_cells(const IndexedGrid& grid, std::span<const Cell> starts, const Rule& rule) {
  if (!needs_of(grid, rule).within(regions_decide)) return general_flood(grid, rule, starts);
  return cells_of_regions(grid, starts, contact_under(rule));
}

bool has_route(const IndexedGrid& grid, Ends ends, const Rule& rule) {
  const Needs needs = needs_of(grid, rule);
  if (needs.within(regions_support) && !share_a_region(grid, ends, contact_under(rule)))
    return false;
  if (needs.within(regions_decide)) return true;
  const BitGrid reached = reachable_cells(grid, ends.starts, rule);
  return std::ranges::any_of(ends.goals, [&](Cell goal) { return reached[goal]; });
}

}  // namespace gridroute::planner
