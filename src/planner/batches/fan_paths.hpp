#pragma once

#include <span>
#include <vector>

#include "planner/batches/jobs.hpp"
#include "planner/path_finder.hpp"

namespace gridroute::planner {

/// The path of each query of a fan. The nearest are found alone, until their work shows that one
/// search for all the rest would be quicker. A path is empty for a query that this leaves to be
/// asked by itself: one with a blocked end, with both ends on one cell, or with no route.
std::vector<Path> fan_paths(const IndexedGrid& grid, const Rule& rule,
                            std::span<const Query> queries, const Fan& fan,
                            const PathFinder& finder);

}  // namespace gridroute::planner
