#include "planner/batches/batch_indexes.hpp"

#include <cmath>
#include <utility>

#include "index/corners/corner_cells.hpp"
#include "index/cost_landmarks.hpp"
#include "index/hubs/hub_index.hpp"
#include "planner/batches/jobs.hpp"
#include "planner/needs_of.hpp"
#include "planner/question.hpp"
#include "planner/reachable.hpp"

namespace gridroute::planner {
namespace {

/// The work of a query without an index.
Work work_of(const Query& query, const Grid::Data& grid, const Rule& batch_rule,
             const PathFinder& finder) {
  const Rule rule = query.applied_to(batch_rule);
  const Question question(grid, {&query.start, 1}, {&query.goal, 1}, rule);
  Effort effort;
  if (!question.is_blocked()) finder.find(rule, question.ends(), question.needs(), effort);
  return effort.spent();
}

double work_of_building(const IndexedGrid& grid, Prepared index) {
  using namespace thresholds;
  if (index.hub_labels) return BoundedHubLabels::price(grid.visibility_index()->graph);
  if (index.visibility_index) return BoundedVisibilityIndex::price(grid.free());
  if (index.landmarks)
    return static_cast<double>(landmark_work_per_cell * CostLandmarks::count * grid.shape.area());
  const Work per_corner = index.hierarchy ? hierarchy_work_per_corner : index_work_per_corner;
  return static_cast<double>(per_corner * count_corners(grid.free()) +
                             index_work_per_word * bitmap_words(grid.shape));
}

/// `lone` are the places of the queries that it would serve.
bool pays(Prepared index, const Grid::Data& grid, const Rule& rule, std::span<const Query> queries,
          std::span<const std::size_t> lone, const PathFinder& finder) {
  using namespace thresholds;
  double covered = 0;
  for (const std::size_t query : lone) covered += cells_covered(queries[query], grid.shape);
  if (covered < coverings_per_index * static_cast<double>(grid.shape.area())) return false;

  // Each sample stands for its part of the batch, so the first few may settle it.
  const double price = work_of_building(grid, index);
  if (std::isinf(price)) return false;
  const double queries_per_sample = static_cast<double>(lone.size()) / sampled_queries;
  const double share_left = index.hierarchy ? 0 : indexed_share_of_work;
  double saved = 0;
  for (std::size_t part = sampled_queries; part-- > 0 && saved <= price;) {
    const Query& sample = queries[lone[(2 * part + 1) * lone.size() / (2 * sampled_queries)]];
    saved += static_cast<double>(work_of(sample, grid, rule, finder)) * (1 - share_left) *
             queries_per_sample;
  }
  return saved > price;
}

}  // namespace

Prepared prepare_for_batch(const Grid::Data& grid, const Rule& rule, std::span<const Query> queries,
                           const std::vector<bool>& in_fan, Searches& searches) {
  if (const Prepared prepared = prepared_for(grid, rule); prepared != Prepared{}) return prepared;
  const Needs needs = needs_of(grid, rule);
  if (uses_zone_graph(grid, needs) || !needs.within(regions_support)) return {};
  std::vector<std::size_t> lone;
  for (std::size_t query = 0; query < queries.size(); ++query) {
    if (!in_fan[query]) lone.push_back(query);
  }
  const GridStatistics statistics = statistics_of(grid, needs);
  const bool regions_pay =
      lone.size() < queries.size() ||
      std::cmp_less_equal(statistics.runs() / thresholds::runs_per_query, queries.size());
  const Prepared basic = build(grid, rule, {.regions = regions_pay});
  Prepared index = wanted_for_many_questions(grid, rule);
  // Where the corners serve, few queries get as far as the landmarks.
  index.landmarks = index.landmarks && !index.has_corners();
  const bool may_have_hubs = std::exchange(index.hub_labels, false);
  const auto improve = [&](Prepared built, Prepared better) {
    const PathFinder finder(grid, searches, built, Tracer());
    return pays(better, grid, rule, queries, lone, finder) ? build(grid, rule, better) : built;
  };
  if (!regions_pay || index == Prepared{}) return basic;
  const Prepared built = improve(basic, index);
  index.hub_labels = true;
  return may_have_hubs && built.visibility_index ? improve(built, index) : built;
}

}  // namespace gridroute::planner
