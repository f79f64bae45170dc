// Shortest route between a few ends on a grid without costs, by a search for each end of one side.
// They go in the order of their distance across open ground, until none could beat the best so far.
#pragma once

#include <optional>

#include "base/effort.hpp"
#include "search/find_path.hpp"

namespace gridroute::search {

/// It takes apart the smaller side that has several ends. Gives nothing if `find` uses up the
/// effort.
std::optional<Path> path_by_each_end(const Rule& rule, Ends ends, const FindPath& find,
                                     const Effort& effort);

}  // namespace gridroute::search
