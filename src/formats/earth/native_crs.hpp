#pragma once

#include "formats/text/source.hpp"

namespace gridroute::formats {

/// Gives a map that GDAL has not read the CRS of its `GeoOptions`, or that of the .prj file beside
/// an .asc. A .prj alone never has GDAL loaded.
Map with_its_crs(Map map, const Source& source);

}  // namespace gridroute::formats
