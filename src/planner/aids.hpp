// Decides which indexes of a grid are worth building. A single question never pays for one.
#pragma once

#include <span>

#include "index/regions.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute {

struct CornerIndex;

/// What a search may lean on. Either may be null.
struct Aids {
  /// Tells without a search that a goal is out of reach.
  const Regions* regions = nullptr;
  /// For shortest routes with the rule's moves.
  const CornerIndex* index = nullptr;
};

/// Those that `Grid::prepare` has built for this rule. One that a batch built does not count, so
/// that a route never depends on earlier questions.
Aids prepared_aids(const Grid::Data& grid, const Rule& rule);

/// Those, or the ones that these queries are expected to repay.
Aids aids_for_batch(const Grid::Data& grid, const Rule& rule, std::span<const Query> queries);

}  // namespace gridroute
