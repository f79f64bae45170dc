// Re-walks a route one step at a time, sharing no code with the fast searches.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "grid/steps.hpp"
#include "planner/facade/grid_data.hpp"
#include "support/layers.hpp"

namespace gridroute::test {

/// The cost of a step from a cell to its neighbour, or nothing if the rule forbids it.
std::optional<double> cost_of_step(const IndexedGrid& grid, const Rule& rule, Cell from, Cell to);

/// What is wrong with `route` as an answer to the question, short of not being the best; empty if
/// nothing is.
std::string check_route(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                        const Rule& rule, const Route& route);

}  // namespace gridroute::test
