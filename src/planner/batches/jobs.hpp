// Cuts a batch into the jobs that its threads take.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "grid/rates.hpp"
#include "gridroute/query.hpp"
#include "planner/plan.hpp"

namespace gridroute::planner {

/// Queries with one start or one goal, which one search may answer together.
struct Fan {
  /// `backwards` if they share their goal.
  Travel travel = Travel::forwards;
  /// Their places in the batch, in order.
  std::vector<std::size_t> queries;
};

/// The fans that may repay their search, in the order of their first queries. No query
/// is in two.
std::vector<Fan> fans_among(std::span<const Query> queries, Needs needs,
                            const GridStatistics& grid);

/// A fan, or else the queries from `first` up to `end`.
struct Job {
  std::size_t first = 0;
  std::size_t end = 0;
  const Fan* fan = nullptr;
};

/// In the order of their first queries, with up to `size` lone queries each. `in_fan` is by query.
std::vector<Job> jobs_for(const std::vector<bool>& in_fan, std::span<const Fan> fans,
                          std::size_t size);

/// The cells that a search is taken to cover if it spreads evenly until it has reached the other
/// end.
double cells_covered(const Query& query, Shape shape);

}  // namespace gridroute::planner
