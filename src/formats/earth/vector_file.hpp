// Reads GeoJSON and the vector files of GDAL, and brings them into the CRS of a map.
#pragma once

#include <string>
#include <vector>

#include "formats/vectors/features.hpp"

namespace gridroute::formats {

/// Those of a file that GDAL reads.
std::vector<std::string> vector_layers_of(const Source& source);

/// As the file has them. Those that GDAL reads are in world units, whatever the `units`.
Features read_features(const Source& source, Format format, Units units);

/// In the CRS of `grid`, if they are in another.
Features placed_on(const Grid& grid, Features features, const Source& source);

}  // namespace gridroute::formats
