#pragma once

#include <span>
#include <vector>

#include "planner/batches/jobs.hpp"
#include "planner/searches.hpp"
#include "planner/tracer.hpp"

namespace gridroute::planner {

/// The path of each query of a fan, by one search. It is empty for a query that this leaves to be
/// asked alone: one with a blocked end, with both ends on one cell, or with no route.
std::vector<Path> fan_paths(const IndexedGrid& grid, const Rule& rule,
                            std::span<const Query> queries, const Fan& fan, Searches& searches,
                            Tracer tracer);

}  // namespace gridroute::planner
