#include "planner/reachable.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "base/effort.hpp"
#include "index/regions.hpp"
#include "planner/needs_of.hpp"
#include "search/general/any_rule.hpp"
#include "search/headings/headings.hpp"

namespace gridroute::planner {
namespace {

std::vector<Cell> free_among(std::span<const Cell> cells, const BitGrid& free) {
  std::vector<Cell> kept;
  std::ranges::copy_if(cells, std::back_inserter(kept), [&](Cell cell) { return free[cell]; });
  return kept;
}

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
  Effort effort;
  for (int row = 0; row < grid.shape.rows; ++row) {
    effort.spend(cells.row_words() + 4 * Work{runs.row_stop(row) - runs.row_begin(row)});
    for (RunId id = runs.row_begin(row); id < runs.row_stop(row); ++id) {
      if (held[regions.of(id)]) cells.set(row, {runs[id].first, runs[id].last});
    }
  }
  return cells;
}

}  // namespace

bool share_a_region(const IndexedGrid& grid, Ends ends, Contact contact) {
  const Regions& regions = grid.regions(contact);
  if (ends.one_each()) return regions.of(ends.starts[0]) == regions.of(ends.goals[0]);
  std::vector<std::uint32_t> held(ends.starts.size());
  Effort effort;
  const auto region_of = [&](Cell cell) {
    effort.spend(50);
    return regions.of(cell);
  };
  std::ranges::transform(ends.starts, held.begin(), region_of);
  std::ranges::sort(held, effort.comparing());
  return std::ranges::any_of(
      ends.goals, [&](Cell goal) { return std::ranges::binary_search(held, region_of(goal)); });
}

BitGrid reachable_cells(const IndexedGrid& grid, std::span<const Cell> starts, const Rule& rule) {
  if (!needs_of(grid, rule).within(regions_decide)) return general_flood(grid, rule, starts);
  return cells_of_regions(grid, starts, contact_under(rule));
}

bool has_route(const IndexedGrid& grid, Ends given, const Rule& rule) {
  const std::vector<Cell> starts = free_among(given.starts, grid.free());
  const std::vector<Cell> goals = free_among(given.goals, grid.free());
  if (starts.empty() || goals.empty()) return false;
  const Ends ends{starts, goals};
  const Needs needs = needs_of(grid, rule);
  if (needs.within(regions_support)) {
    if (!share_a_region(grid, ends, contact_under(rule))) return false;
    if (needs.within(regions_decide)) return true;
    const Headings headings = judge_headings(grid.free(), rule, ends);
    if (headings != Headings::unsettled) return headings == Headings::harmless;
  }
  const BitGrid reached = general_flood(grid, rule, starts);
  return std::ranges::any_of(goals, [&](Cell goal) { return reached[goal]; });
}

}  // namespace gridroute::planner
