#pragma once

#include <span>

#include "gridroute/wires.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::wires {

/// Throws `InputError` on a bad rule or net, and on any part of the grid that wires would ignore.
void check_wiring(const IndexedGrid& grid, std::span<const Net> nets, const WireRule& rule);

}  // namespace gridroute::wires
