// The nets that negotiation has left without a wire. Each call needs a clear board, and leaves one.
#pragma once

#include <vector>

#include "wires/diagram.hpp"

namespace gridroute::wires {

/// Lays each of them that has a way, however far round. True if any has.
bool fill_in(Diagram& diagram);

/// Lays those whose rivals can all go another way, however far round.
void make_room(Diagram& diagram);

/// Some wires without which the net would have a way. They are few, though maybe not the fewest.
std::vector<Clash> rivals_of(Diagram& diagram, NetId net);

}  // namespace gridroute::wires
