#pragma once

#include "planner/facade/grid_data.hpp"
#include "wires/diagram.hpp"

namespace gridroute::wires {

/// The rule under which the planner finds and measures a route for a net.
Rule rule_for(const Net& net, const WireRule& rule);

/// Gives each net its best wire alone.
void find_lone_wires(const Grid& grid, Diagram& diagram);

}  // namespace gridroute::wires
