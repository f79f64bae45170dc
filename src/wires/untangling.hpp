// Local search on a clear board. A wire takes a better way, even one that pushes a few others
// aside. Such a move stands unless the wires are together dearer for it, with their crossings.
// Before each pass the wires are spread, since most needless crossings come from a wire that has no
// room beside another.
#pragma once

#include "wires/diagram.hpp"

namespace gridroute::wires {

/// It also sorts bundles. The board is clear afterwards, even if it is stopped. Kept wires stay.
void untangle(Diagram& diagram);

}  // namespace gridroute::wires
