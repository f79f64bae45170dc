// The patches of a dynamic scenario: the lines "type patch" and "patches N", and for each patch a
// line "patch I" and then a Moving AI map.
#pragma once

#include <vector>

#include "formats/text/source.hpp"
#include "gridroute/query_file.hpp"

namespace gridroute::formats {

std::vector<Patch> read_patches(const Source& source);

}  // namespace gridroute::formats
