#pragma once

#include <functional>
#include <span>

#include "planner/facade/grid_data.hpp"

namespace gridroute::planner {

using TakeRoute = std::function<void(std::size_t, Route)>;

/// What `Grid::paths` does: answers many queries on many threads, and hands each route to `take`.
void answer_batch(const Grid::Data& grid, std::span<const Query> queries, const Rule& rule,
                  int threads, const TakeRoute& take, const CallOptions& call);

}  // namespace gridroute::planner
