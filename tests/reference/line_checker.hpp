// Re-walks a route that is a line, one leg at a time, sharing no code with the searches.
#pragma once

#include <span>
#include <string>

#include "gridroute/grid.hpp"
#include "support/layers.hpp"

namespace gridroute::test {

/// What is wrong with `route`, short of not being the best; empty if nothing is. It must end at
/// `last`. A smoothed line may keep steps that the rule allows, but no jumps and no escape.
std::string check_line(const Grid& grid, std::span<const Cell> starts, Cell last, const Rule& rule,
                       const Route& route);

}  // namespace gridroute::test
