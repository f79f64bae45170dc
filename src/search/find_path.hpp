#pragma once

#include <functional>

#include "grid/path.hpp"
#include "gridroute/rule.hpp"

namespace gridroute::search {

/// Finds the best route on the grid at hand, by whatever searches the planner picks. A search that
/// takes one turns its question into easier ones.
using FindPath = std::function<Path(const Rule& rule, Ends ends)>;

}  // namespace gridroute::search
