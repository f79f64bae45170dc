// Makes wires look as if a person had drawn them. A leg in the middle of a Z can slide sideways at
// no cost. Each is moved again and again to halfway between its neighbours, be they walls or other
// legs, so that those of one channel end up evenly spread. No leg passes another, so no crossing
// comes or goes.
#pragma once

#include "wires/diagram.hpp"

namespace gridroute::wires {

/// The board is clear before and after.
void spread(Diagram& diagram);

}  // namespace gridroute::wires
