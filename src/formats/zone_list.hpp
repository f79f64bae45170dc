#pragma once

#include <vector>

#include "formats/source.hpp"
#include "gridroute/zone.hpp"

namespace gridroute {

/// Reads one zone a line, each as `parse_zone` takes it.
std::vector<Zone> read_zone_list(const Source& source, Units units = Units::cells);

}  // namespace gridroute
