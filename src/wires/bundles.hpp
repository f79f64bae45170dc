// Sorts the wires of a bundle, which run side by side round the same corners. Two that are in the
// wrong order for some of their legs cross before those and after them, and neither has room to
// move alone. Exchanging the places of those legs removes both crossings, and needs no search.
#pragma once

#include <vector>

#include "wires/diagram.hpp"

namespace gridroute::wires {

/// For some laid nets of a clear board, until it has done so much work. True if it has gained.
bool sort_bundles(Diagram& diagram, std::vector<NetId> nets, Work budget);

}  // namespace gridroute::wires
