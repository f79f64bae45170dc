// Negotiated rip-up and reroute (PathFinder; McMurchie and Ebeling, 1995). Wires begin on top of
// one another. Round by round each takes its cheapest way, while sharing a lane gets dearer, and so
// does each lane that has been fought over. The wire that needs a lane most is left with it.
#pragma once

#include "wires/diagram.hpp"

namespace gridroute::wires {

/// Whether the kept wires may be moved.
enum class Kept : std::uint8_t { fixed, movable };

/// Tries to lay the missing wires. It leaves the board clear, even if it is stopped, and changes
/// nothing unless it then holds more wires.
void negotiate(Diagram& diagram, Kept kept);

}  // namespace gridroute::wires
