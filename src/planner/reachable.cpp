#include "planner/reachable.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/effort.hpp"
#include "grid/lines/line_model.hpp"
#include "planner/answer.hpp"
#include "planner/fields/field.hpp"
#include "planner/lines/line_rule.hpp"
#include "planner/needs_of.hpp"
#include "search/general/flood.hpp"
#include "search/headings/headings.hpp"
#include "search/journeys/each_stop.hpp"
#include "search/journeys/fringe.hpp"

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
  Effort effort;
  for (int row = 0; row < grid.shape.rows; ++row) {
    effort.spend(cells.row_words() + 4 * Work{runs.row_stop(row) - runs.row_begin(row)});
    for (RunId id = runs.row_begin(row); id < runs.row_stop(row); ++id) {
      if (held[regions.of(id)]) cells.set(row, {runs[id].first, runs[id].last});
    }
  }
  return cells;
}

bool lie_in_one_region(Ends ends, const Regions& regions) {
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

/// With no aim but the cost, and no price for bends unless the cost is capped.
Rule for_any_route(const Rule& given) {
  Rule rule = before_smoothing(given);
  rule.minimize = Minimize::cost;
  rule.nearest = false;
  rule.tolerance = Rule::unlimited;
  if (rule.max_cost == Rule::unlimited) rule.bend_cost = 0;
  return rule;
}

Route searched_route(const IndexedGrid& grid, Ends given, const Rule& rule) {
  Searches searches;
  return best_route(Question(grid, given, rule), {grid, searches, {}, Tracer()});
}

bool search_finds_route(const IndexedGrid& grid, Ends given, const Rule& rule) {
  return static_cast<bool>(searched_route(grid, given, rule));
}

BitGrid cells_within_line_budget(const IndexedGrid& grid, std::span<const Cell> starts,
                                 const Rule& rule) {
  double budget = rule.max_cost * (1 + cost_tolerance / 2);
  if (!rule.via.empty() && !starts.empty()) {
    const std::span last_stop = std::span(rule.via).last(1);
    const Route route = searched_route(grid, {starts, last_stop}, rule);
    if (!route) return BitGrid(grid.shape);
    budget -= route.cost;
    starts = last_stop;
  }
  return TautSearch().reach(grid.free(), set_among(starts, grid.free()),
                            LineModel(grid, rule.units).metric(),
                            budget / grid.cell_side(rule.units));
}

BitGrid cells_within_budget(const IndexedGrid& grid, std::span<const Cell> starts,
                            const Rule& rule) {
  const Field field = answer_field(grid, starts, rule, {.cropped = true}, Tracer());
  BitGrid cells(grid.shape);
  Effort effort;
  for (int row = 0; row < field.shape.rows; ++row, effort.spend(field.shape.cols)) {
    for (int col = 0; col < field.shape.cols; ++col) {
      if (std::isfinite(field.costs[field.shape.index_of({row, col})]))
        cells.set(field.corner + Offset{row, col});
    }
  }
  return cells;
}

std::vector<Cell> cells_of_fringe(const IndexedGrid& grid, std::span<const Cell> starts,
                                  const Rule& rule, double head) {
  std::vector<Cell> cells;
  Fringe fringe(grid, rule, starts, head, Travel::forwards);
  while (const Fringe::Way* const way = fringe.settle_free()) cells.push_back(way->cell);
  return cells;
}

/// For a rule with stops that `splits_at_stops`.
BitGrid cells_past_the_stops(const IndexedGrid& grid, Ends starts, const Rule& rule) {
  if (!reaches_stop(grid, starts, rule, rule.via.size() - 1)) return BitGrid(grid.shape);
  Stretch last = Stretches(rule, starts)[rule.via.size()];
  last.rule.escape = 0;
  return reachable_cells(grid, last.ends.starts, last.rule);
}

}  // namespace

bool share_a_region(const IndexedGrid& grid, Ends ends, const Rule& rule) {
  const Regions& regions = grid.regions(contact_under(rule));
  if (rule.via.empty()) return lie_in_one_region(ends, regions);
  const std::span first = std::span(rule.via).first(1);
  const auto is_with_first = [&](Cell stop) { return regions.of(stop) == regions.of(first[0]); };
  return std::ranges::all_of(rule.via, is_with_first) &&
         lie_in_one_region({ends.starts, first}, regions) &&
         lie_in_one_region({first, ends.goals}, regions);
}

BitGrid reachable_cells(const IndexedGrid& grid, std::span<const Cell> starts, const Rule& given) {
  Rule rule = for_any_route(given);
  const Ends ends{.starts = starts, .goals = {}, .escape = {escape_of(grid, rule).head, 0}};
  const Needs needs = needs_of(grid, rule);
  if (!ends.escape.any() && !needs.has_any({Need::max_cost, Need::stops})) {
    return needs.within(regions_decide) ? cells_of_regions(grid, starts, contact_under(rule))
                                        : flooded_cells(grid, rule, starts);
  }
  if (needs.has(Need::max_cost)) {
    if (needs.has(Need::any_angle)) return cells_within_line_budget(grid, starts, rule);
    rule.facing = needs.has(Need::facing) ? rule.facing : std::nullopt;
    if (!ends.escape.any() && needs.within(CellSearch::supports)) {
      rule.escape = 0;
      return cells_within_budget(grid, starts, rule);
    }
  } else if (needs.has(Need::stops)) {
    if (!needs.has(Need::arrive) && splits_at_stops(grid, rule, ends, ends.escape))
      return cells_past_the_stops(grid, ends, rule);
  } else if (!needs.has_any(heading_needs)) {
    rule.escape = 0;
    return reachable_cells(grid, cells_of_fringe(grid, starts, rule, ends.escape.head), rule);
  }
  return JourneySearch().reach(grid, rule, starts, ends.escape.head);
}

bool reaches_stop(const IndexedGrid& grid, Ends given, const Rule& given_rule, std::size_t stop) {
  Rule rule = with_headings(for_any_route(given_rule), given_rule.leaves(), {});
  rule.via.resize(stop);
  const std::span goal = std::span(given_rule.via).subspan(stop, 1);
  Escape escape = escape_of(grid, rule);
  if (!escape.any()) return has_route(grid, {given.starts, goal}, rule);
  if (!may_lie_within(escape.tail, given.goals, goal[0], grid, rule)) escape.tail = 0;
  return search_finds_route(grid, {.starts = given.starts, .goals = goal, .escape = escape}, rule);
}

bool has_route(const IndexedGrid& grid, Ends given, const Rule& given_rule) {
  const Rule rule = for_any_route(given_rule);
  given.escape = escape_of(grid, rule);
  const Needs needs = needs_of(grid, rule);
  if (given.escape.any() || needs.has_any({Need::max_cost, Need::stops}))
    return search_finds_route(grid, given, rule);
  const std::vector<Cell> starts = set_among(given.starts, grid.free());
  const std::vector<Cell> goals = set_among(given.goals, grid.free());
  if (starts.empty() || goals.empty()) return false;
  const Ends ends{starts, goals};
  if (needs.within(regions_support) && !share_a_region(grid, ends, rule)) return false;
  if (needs.within(regions_decide)) return true;
  if (needs.within(verdict_supports)) {
    const HeadingVerdict verdict = judge_headings(grid.free(), rule, ends);
    if (verdict != HeadingVerdict::unsettled) return verdict == HeadingVerdict::harmless;
  }
  return floods_a_goal(grid, rule, ends);
}

}  // namespace gridroute::planner
