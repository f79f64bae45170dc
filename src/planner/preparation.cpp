#include "planner/preparation.hpp"

#include "index/regions.hpp"
#include "index/visibility/visibility_index.hpp"
#include "planner/needs_of.hpp"
#include "planner/preparation_plan.hpp"
#include "planner/rule_check.hpp"
#include "search/blocks/landmark_survey.hpp"

namespace gridroute::planner {
namespace {

/// What has cut one catching up short would cut the next one too, which would take far longer.
bool has_lapsed(const IndexedGrid& grid, const Rule& rule, Prepared wanted) {
  return (wanted.landmarks && grid.has_unfinished_landmarks(rule)) ||
         (wanted.corner_index && grid.without_costs().has_unfinished_corners(rule.moves));
}

/// The hierarchy ends with the first edit. What takes its place is to be ready by then.
void build_for_edits(const Grid::Data& grid, const Rule& rule) {
  if (grid.expects_edits && !grid.is_live && grid.prepared(rule) &&
      wanted_for_many_questions(grid, rule).corner_index)
    grid.without_costs().corner_index(rule.moves);
}

}  // namespace

GridStatistics statistics_of(const IndexedGrid& grid, Needs needs) {
  return {.shape = grid.shape,
          .zones = std::ssize(grid.zones),
          .cells_per_run = uses_zone_graph(grid, needs) ? 0 : grid.cells_per_run(),
          .has_zero_costs = grid.costs && grid.costs->least() == 0,
          .dear_cells = grid.costs ? grid.costs->dear_cells() : 0,
          .link_ways = grid.links ? std::ssize(grid.links->ways(Travel::forwards)) : 0};
}

Prepared wanted_for_many_questions(const Grid::Data& grid, const Rule& rule) {
  const Needs needs = needs_of(grid, rule);
  return plan_preparation(needs, statistics_of(grid, needs),
                          grid.is_live ? Upkeep::follows_edits : Upkeep::none);
}

void build_indexes(const Grid::Data& grid, const Rule& rule) {
  checked_needs(grid, rule);
  check_deadline();
  if (build(grid, rule, wanted_for_many_questions(grid, rule)) != Prepared{})
    grid.prepared(rule) = true;
  build_for_edits(grid, rule);
}

void expect_edits(const Grid::Data& grid) {
  grid.expects_edits = true;
  for (const Moves moves : {Moves::four, Moves::eight}) {
    for (const Charge charge : {Charge::entered, Charge::mean})
      build_for_edits(grid, {.moves = moves, .charge = charge});
  }
}

Prepared prepared_for(const Grid::Data& grid, const Rule& rule) {
  if (!grid.prepared(rule)) return {};
  const Prepared wanted = wanted_for_many_questions(grid, rule);
  return grid.is_live && has_lapsed(grid, rule, wanted) ? Prepared{} : build(grid, rule, wanted);
}

Prepared prepared_for(const Grid::Data& grid, const Rule& rule, Ends ends) {
  const bool is_short =
      chebyshev(ends.starts[0], ends.goals[0]) <= thresholds::longest_unprepared_span;
  return grid.is_live && is_short ? Prepared{} : prepared_for(grid, rule);
}

Prepared build(const IndexedGrid& grid, const Rule& rule, Prepared wanted) {
  if (wanted.regions) grid.regions(contact_under(rule));
  wanted.hierarchy = wanted.hierarchy && grid.without_costs().hierarchy(rule.moves) != nullptr;
  wanted.corner_index = wanted.corner_index && !wanted.hierarchy &&
                        grid.without_costs().corner_index(rule.moves) != nullptr;
  if (wanted.landmarks) grid.cost_landmarks(rule, survey_landmarks);
  const VisibilityIndex* const lines = wanted.visibility_index ? grid.visibility_index() : nullptr;
  wanted.visibility_index = lines != nullptr;
  if (lines != nullptr) wanted.links_a_corner = lines->graph.links_a_corner();
  wanted.hub_labels = wanted.hub_labels && grid.hub_labels() != nullptr;
  return wanted;
}

}  // namespace gridroute::planner
