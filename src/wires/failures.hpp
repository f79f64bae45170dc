#pragma once

#include "gridroute/grid.hpp"
#include "wires/diagram.hpp"

namespace gridroute::wires {

/// Fills in the status of a net that has no way across the board, and the reason.
void explain_failure(const Grid& grid, Diagram& diagram, NetId net, Wire& wire);

}  // namespace gridroute::wires
