#include "planner/preparation.hpp"

#include "index/regions.hpp"
#include "planner/needs_of.hpp"
#include "planner/rule_check.hpp"

namespace gridroute::planner {
namespace {

Prepared build_for_many_questions(const IndexedGrid& grid, const Rule& rule) {
  const Needs needs = needs_of(grid, rule);
  return build(grid, rule, plan_preparation(needs, statistics_of(grid, needs)));
}

}  // namespace

GridStatistics statistics_of(const IndexedGrid& grid, Needs needs) {
  return {.shape = grid.shape,
          .zones = std::ssize(grid.zones),
          .cells_per_run = uses_zone_graph(grid, needs) ? 0 : grid.cells_per_run(),
          .has_zero_costs = grid.costs && grid.costs->least() == 0,
          .link_ways = grid.links ? std::ssize(grid.links->ways(Travel::forwards)) : 0};
}

void build_indexes(const Grid::Data& grid, const Rule& rule) {
  checked_needs(grid, rule);
  check_deadline();
  if (build_for_many_questions(grid, rule) != Prepared{}) grid.prepared(rule.moves) = true;
}

Prepared prepared_for(const Grid::Data& grid, const Rule& rule) {
  return grid.prepared(rule.moves) ? build_for_many_questions(grid, rule) : Prepared{};
}

Prepared build(const IndexedGrid& grid, const Rule& rule, Prepared wanted) {
  if (wanted.regions) grid.regions(contact_under(rule));
  wanted.corner_index = wanted.corner_index && grid.corner_index(rule.moves) != nullptr;
  return wanted;
}

}  // namespace gridroute::planner
