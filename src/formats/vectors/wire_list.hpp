#pragma once

#include <vector>

#include "formats/text/source.hpp"

namespace gridroute::formats {

/// Reads the JSON of a `WiringReport`, as `load_wires` says.
std::vector<Wire> read_wire_list(const Source& source, const Grid& grid);

}  // namespace gridroute::formats
