#pragma once

#include <span>

#include "planner/path_finder.hpp"

namespace gridroute::planner {

/// What `Grid::prepare` has built, or else builds what the queries are expected to repay. Those
/// that are `in_fan` need the regions, and nothing else. It may run a few queries to learn what
/// they take.
Prepared prepare_for_batch(const Grid::Data& grid, const Rule& rule, std::span<const Query> queries,
                           const std::vector<bool>& in_fan, Searches& searches);

}  // namespace gridroute::planner
