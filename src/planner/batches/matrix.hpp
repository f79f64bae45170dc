#pragma once

#include <vector>

#include "grid/ends.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute::planner {

/// What `Grid::matrix` does. Each of the fewer ends is a *hub*, and gets one search, which ends
/// when it has settled all ends of the other side. Under a rule that has no such search, the pairs
/// are a batch.
std::vector<double> answer_matrix(const Grid::Data& grid, Ends ends, const Rule& rule, int threads,
                                  const CallOptions& call);

}  // namespace gridroute::planner
