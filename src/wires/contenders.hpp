#pragma once

#include <vector>

#include "wires/diagram.hpp"

namespace gridroute::wires {

/// The routable nets, with the kept ones first, then the others that are laid, and then the
/// cheapest. It leaves out each net whose ports, or whose only stubs, clash with those of an
/// earlier one: no negotiation could settle that. Nor does it give one that `has_lost` and has no
/// wire.
std::vector<NetId> contenders(const Diagram& diagram);

}  // namespace gridroute::wires
