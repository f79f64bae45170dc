// Checks every promise of `Grid::wires` cell by cell, and shares no code with it.
#pragma once

#include <span>
#include <string>

#include "gridroute/grid.hpp"
#include "support/layers.hpp"

namespace gridroute::test {

/// What is wrong with a wiring, or nothing. Each wire must be legal and keep apart from the others,
/// and all figures must add up. Unless the call was cut short, a plain search must also confirm
/// each lower bound, that no failed net has a way left, and that it has one without its rivals.
std::string fault_in_wiring(const Wiring& wiring, const Grid& grid, std::span<const Net> nets,
                            const WireRule& rule);

}  // namespace gridroute::test
