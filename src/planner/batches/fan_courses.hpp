#pragma once

#include <optional>
#include <span>
#include <vector>

#include "planner/batches/jobs.hpp"
#include "planner/path_finder.hpp"

namespace gridroute::planner {

/// The course of each query of a fan. The nearest are found alone, until their work shows that one
/// search for all the rest would be quicker. It gives nothing for a query that it leaves to be
/// asked by itself: one with a blocked end, with both ends on one cell, or with them in two
/// regions.
std::vector<std::optional<Course>> fan_courses(const IndexedGrid& grid, const Rule& rule,
                                               std::span<const Query> queries, const Fan& fan,
                                               const PathFinder& finder);

}  // namespace gridroute::planner
