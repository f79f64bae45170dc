// Re-walks a route one step at a time, sharing no code with the fast searches.
#pragma once

#include <span>
#include <string>

#include "gridroute/grid.hpp"
#include "support/layers.hpp"

namespace gridroute::test {

/// What is wrong with `route` as an answer to the question, short of not being the best; empty if
/// nothing is.
std::string check_route(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                        const Rule& rule, const Route& route);

}  // namespace gridroute::test
