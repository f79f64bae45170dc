// The comparison of a line at any angle with the plain visibility graph.
#pragma once

#include <span>
#include <string>

#include "gridroute/gridroute.hpp"
#include "support/layers.hpp"

namespace gridroute::test {

/// What is wrong with `route` as the answer under `Moves::any`; empty if nothing is.
std::string fault_of_line(const Route& route, const Grid& grid, std::span<const Cell> starts,
                          std::span<const Cell> goals, const Rule& rule);

}  // namespace gridroute::test
