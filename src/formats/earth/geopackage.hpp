// A GeoPackage holds rasters, vectors or both, and GDAL refuses to open it for a kind that it
// lacks.
#pragma once

#include <string>
#include <vector>

#include "formats/text/source.hpp"

namespace gridroute::formats {

bool holds_rasters(const Source& source);
/// Of both kinds.
std::vector<std::string> layers_of_geopackage(const Source& source);

}  // namespace gridroute::formats
