#pragma once

#include "formats/text/source.hpp"
#include "gridroute/io.hpp"

namespace gridroute::formats {

/// Reads one zone for each feature that holds polygons. In cells, x is the column.
ZoneFile read_geojson(const Source& source, Units units);

}  // namespace gridroute::formats
