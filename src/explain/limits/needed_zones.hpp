// The zones that close the way under any rule, by halving the list.
// Time: a search for each zone named and each halving.
#pragma once

#include <cstddef>
#include <vector>

#include "grid/ends.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::explain {

/// What `closing_zones` gives, where regions do not decide whether there is a route.
std::vector<std::size_t> needed_zones(const IndexedGrid& grid, Ends ends, const Rule& rule);

}  // namespace gridroute::explain
