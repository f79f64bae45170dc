#pragma once

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// Whether a line above the first zone names the columns of zones.
bool has_zone_header(const Source& source);

/// Reads the zones under such a header.
ZoneFile read_zone_table(const Source& source, Units units);

}  // namespace gridroute::formats
