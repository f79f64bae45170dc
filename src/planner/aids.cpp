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

bool index_serves(const GridData& grid, const Rule& rule) {
  const bool cuts = rule.moves == Moves::eight && rule.corners != Corners::never;
  // With four moves, the flood is faster than the index where nearly every cell is a corner.
  const auto floods_well = [&] { return rule.moves == Moves::four && cells_a_run(grid) < 8; };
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
bool regions_pay(const GridData& grid, std::size_t queries) {
  constexpr std::int64_t runs_a_query = 1 << 20;
  const std::int64_t runs = grid.shape.area() / std::max<std::int64_t>(cells_a_run(grid), 1);
  return std::cmp_less_equal(runs / runs_a_query, queries);
}

/// The index of a grid, unless it would take more than about a gigabyte.
struct KeptIndex {
  KeptIndex(const GridData& grid, Moves moves) {
    constexpr std::int64_t most_corners = 4'000'000;
    constexpr std::size_t most_links = 16'000'000;
    CornerCells corners(grid.free());
    if (corners.rising.count() + corners.falling.count() > 2 * most_corners) return;
    CornerFinder finder(grid.free(), moves, std::move(corners));
    if (auto graph = CornerGraph::build(std::move(finder), most_links)) {
      index.emplace(std::move(*graph), regions_of(grid, Contact::sides));
    }
  }

  Aids aids(const GridData& grid) const {
    return {&regions_of(grid, Contact::sides), index ? &*index : nullptr};
  }

  std::optional<CornerIndex> index;
  /// Whether `Grid::prepare` has asked for it.
  mutable std::atomic<bool> prepared = false;
};

template <Moves moves>
struct KeptIndexFor : KeptIndex {
  explicit KeptIndexFor(const GridData& grid) : KeptIndex(grid, moves) {}
};

const KeptIndex& index_of(const GridData& grid, Moves moves) {
  if (moves == Moves::four) return grid.derived<KeptIndexFor<Moves::four>>();
  return grid.derived<KeptIndexFor<Moves::eight>>();
}

const KeptIndex* index_if_built(const GridData& grid, Moves moves) {
  if (moves == Moves::four) return grid.derived_already<KeptIndexFor<Moves::four>>();
  return grid.derived_already<KeptIndexFor<Moves::eight>>();
}

}  // namespace

Aids prepared_aids(const GridData& grid, const Rule& rule) {
  const KeptIndex* const kept = index_if_built(grid, rule.moves);
  return kept != nullptr && kept->prepared && index_serves(grid, rule) ? kept->aids(grid) : Aids{};
}

Aids aids_for_batch(const GridData& grid, const Rule& rule, std::span<const Query> queries) {
  if (uses_zone_graph(grid, rule)) return {};
  if (const Aids aids = prepared_aids(grid, rule); aids.regions) return aids;
  if (index_serves(grid, rule) && index_pays(grid.shape, queries)) {
    return index_of(grid, rule.moves).aids(grid);
  }
  if (!regions_pay(grid, queries.size())) return {};
  return {.regions = &regions_of(grid, contact_under(rule))};
}

void Grid::prepare(const Rule& rule) const {
  const GridData& grid = data();
  check_rule(grid, rule);
  if (!index_serves(grid, rule)) return;
  index_of(grid, rule.moves).prepared = true;
}

}  // namespace gridroute
