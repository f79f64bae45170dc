#pragma once

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// Reads one zone a line: by name under a header, and otherwise as `parse_zone` takes it.
ZoneFile read_zone_list(const Source& source, Units units = Units::cells);

}  // namespace gridroute::formats
