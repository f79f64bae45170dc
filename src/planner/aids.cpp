#include "planner/aids.hpp"

#include <algorithm>
#include <atomic>
#include <optional>
#include <utility>

#include "planner/question.hpp"
#include "planner/vast.hpp"
#include "search/shortest/corner_search.hpp"

namespace gridroute {
namespace {

bool index_serves(const IndexedGrid& grid, const Rule& rule) {
  const bool cuts = rule.moves == Moves::eight && rule.corners != Corners::never;
  // With four moves, the flood is faster than the index where nearly every cell is a corner.
  const auto floods_well = [&] { return rule.moves == Moves::four && grid.cells_per_run() < 8; };
  return !grid.costs && !cuts && !concerns_bends(rule) && !uses_zone_graph(grid, rule) &&
         std::max(grid.shape.rows, grid.shape.cols) <= CornerGraph::longest_side &&
         transposes_well(grid.shape) && !floods_well();
}

/// Whether the searches would cover the grid a few dozen times over, as building the index does.
bool index_pays(Shape shape, std::span<const Query> queries) {
  constexpr double coverings = 32;
  const auto area = static_cast<double>(shape.area());
  double covered = 0;
  for (const Query& query : queries) {
    const double span = manhattan(query.start, query.goal);
    covered += std::min(span * span, area);
  }
  return covered >= coverings * area;
}

/// Regions take 20 bytes a run, too much for a few queries on a huge, rough grid.
bool regions_pay(const IndexedGrid& grid, std::size_t queries) {
  constexpr std::int64_t runs_a_query = 1 << 20;
  const std::int64_t runs = grid.shape.area() / std::max<std::int64_t>(grid.cells_per_run(), 1);
  return std::cmp_less_equal(runs / runs_a_query, queries);
}

Aids with_index(const IndexedGrid& grid, Moves moves) {
  return {&grid.regions(Contact::sides), grid.corner_index(moves)};
}

}  // namespace

Aids prepared_aids(const Grid::Data& grid, const Rule& rule) {
  const bool ready = grid.prepared(rule.moves) && index_serves(grid, rule);
  return ready ? with_index(grid, rule.moves) : Aids{};
}

Aids aids_for_batch(const Grid::Data& grid, const Rule& rule, std::span<const Query> queries) {
  if (uses_zone_graph(grid, rule)) return {};
  if (const Aids aids = prepared_aids(grid, rule); aids.regions) return aids;
  if (index_serves(grid, rule) && index_pays(grid.shape, queries)) {
    return with_index(grid, rule.moves);
  }
  if (!regions_pay(grid, queries.size())) return {};
  return {.regions = &grid.regions(contact_under(rule))};
}

void Grid::prepare(const Rule& rule) const {
  const IndexedGrid& grid = data();
  check_rule(grid, rule);
  if (!index_serves(grid, rule)) return;
  grid.corner_index(rule.moves);
  data().prepared(rule.moves) = true;
}

}  // namespace gridroute
