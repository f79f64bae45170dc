#include "planner/plan.hpp"

#include <algorithm>
#include <utility>

#include "grid/transpose.hpp"
#include "planner/reachable.hpp"
#include "planner/searches.hpp"
#include "planner/thresholds.hpp"
#include "search/shortest/elbows.hpp"
#include "search/shortest/step_field.hpp"

namespace gridroute::planner {
namespace {

constexpr Needs region_check_supports = regions_support - Needs{Need::several_ends};

bool is_rough(const GridStatistics& grid) {
  return grid.cells_per_run < thresholds::rough_cells_per_run;
}

/// Runs take over from the flood, unless they are too short to gain from.
void add_four_move_searches(Plan& plan, Needs needs, const GridStatistics& grid,
                            Prepared prepared) {
  if (is_rough(grid) || !needs.within(RunSearch::supports) ||
      !needs.within(region_check_supports)) {
    plan.add(Method::detour_flood);
    return;
  }
  plan.add(Method::detour_flood, bitmap_words(grid.shape) / thresholds::words_per_flooded_word);
  if (!prepared.regions) plan.add(Method::region_check);
  plan.add(Method::run_search);
  plan.add(Method::resumed_flood);
}

/// Jumps go first. On rough ground they get a small share of the time that the other would take.
void add_eight_move_searches(Plan& plan, Needs needs, const GridStatistics& grid,
                             std::int64_t span) {
  using namespace thresholds;
  if (needs.within(JumpSearch::supports) && transposes_well(grid.shape)) {
    if (!is_rough(grid)) {
      plan.add(Method::jump_search);
      return;
    }
    const std::int64_t settled = std::min(span * span, grid.shape.area() / cells_per_settled_cell);
    plan.add(Method::jump_search, free_jump_points + span + settled / settled_cells_per_jump_point);
  }
  plan.add(Method::two_queue_search);
}

/// The quickest first.
void add_searches(Plan& plan, Needs needs, const GridStatistics& grid, std::int64_t span,
                  Prepared prepared) {
  if (prepared.corner_index && needs.within(CornerSearch::supports)) {
    plan.add(Method::corner_search);
    // With diagonals, tidying would take much of the time that the index saves.
    if (needs.has(Need::eight_moves)) plan.tidies = false;
  } else if (needs.within(DetourFlood::supports)) {
    add_four_move_searches(plan, needs, grid, prepared);
  } else if (needs.within(TwoQueueSearch::supports)) {
    add_eight_move_searches(plan, needs, grid, span);
  } else if (needs.within(CellSearch::supports)) {
    plan.add(Method::cell_search);
  } else if (needs.within(BendFlood::supports)) {
    plan.add(Method::bend_flood);
  } else if (needs.within(TrackSearch::supports) && transposes_well(grid.shape)) {
    plan.add(Method::track_search);
  } else {
    plan.add(Method::general_search);
  }
}

bool corner_index_serves(Needs needs, const GridStatistics& grid) {
  const bool floods_well =
      needs.has(Need::four_moves) && grid.cells_per_run < thresholds::indexed_cells_per_run;
  return needs.within(CornerSearch::supports) && !uses_zone_graph(needs, grid.shape, grid.zones) &&
         std::max(grid.shape.rows, grid.shape.cols) <= CornerGraph::longest_side &&
         transposes_well(grid.shape) && !floods_well;
}

bool corner_index_pays(Shape shape, std::span<const Query> queries) {
  const auto area = static_cast<double>(shape.area());
  double covered = 0;
  for (const Query& query : queries) {
    const double span = manhattan(query.start, query.goal);
    covered += std::min(span * span, area);
  }
  return covered >= thresholds::coverings_per_index * area;
}

bool regions_pay(const GridStatistics& grid, std::size_t queries) {
  const std::int64_t runs = grid.shape.area() / std::max<std::int64_t>(grid.cells_per_run, 1);
  return std::cmp_less_equal(runs / thresholds::runs_per_query, queries);
}

}  // namespace

std::string_view name_of(Method method) {
  switch (method) {
    case Method::zone_search: return "zone search";
    case Method::region_check: return "region check";
    case Method::elbow: return "elbow";
    case Method::corner_search: return "corner search";
    case Method::detour_flood: return "detour flood";
    case Method::run_search: return "run search";
    case Method::resumed_flood: return "detour flood, resumed";
    case Method::jump_search: return "jump search";
    case Method::two_queue_search: return "two-queue search";
    case Method::cell_search: return "cell search";
    case Method::bend_flood: return "bend flood";
    case Method::track_search: return "track search";
    case Method::step_field: return "field of steps";
    case Method::general_search: return "general search";
  }
  return {};
}

bool uses_zone_graph(Needs needs, Shape shape, std::int64_t zones) {
  using namespace thresholds;
  return needs.within(ZoneSearch::supports) &&
         (is_vast(shape) || shape.area() > cells_per_zone * (zones + zones_added));
}

Plan plan_route(Needs needs, const GridStatistics& grid, std::int64_t span, Prepared prepared) {
  Plan plan;
  if (uses_zone_graph(needs, grid.shape, grid.zones)) {
    plan.add(Method::zone_search);
    return plan;
  }
  plan.tidies = needs.within(tidying_supports);
  if (prepared.regions && needs.within(region_check_supports)) plan.add(Method::region_check);
  if (needs.within(elbow_supports)) plan.add(Method::elbow);
  add_searches(plan, needs, grid, span, prepared);
  return plan;
}

Plan plan_field(Needs needs) {
  Plan plan;
  if (needs.within(step_field_supports)) {
    plan.add(Method::step_field);
  } else {
    plan.add(needs.within(CellSearch::supports) ? Method::cell_search : Method::general_search);
  }
  return plan;
}

Prepared plan_preparation(Needs needs, const GridStatistics& grid) {
  const bool serves = corner_index_serves(needs, grid);
  return {.regions = serves, .corner_index = serves};
}

Prepared plan_batch(Needs needs, const GridStatistics& grid, std::span<const Query> queries) {
  if (uses_zone_graph(needs, grid.shape, grid.zones)) return {};
  if (corner_index_serves(needs, grid) && corner_index_pays(grid.shape, queries)) {
    return {.regions = true, .corner_index = true};
  }
  return {.regions = needs.within(region_check_supports) && regions_pay(grid, queries.size())};
}

}  // namespace gridroute::planner
