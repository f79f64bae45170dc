// Keeps GDAL to the files of this machine. It may use only drivers that fetch nothing, and a file
// that names others is followed to each of them.
#pragma once

#include <string>

#include "formats/text/json.hpp"

namespace gridroute::formats {

Json raster_drivers();
Json vector_drivers();

/// The name by which GDAL is to open the file. It can be taken for nothing but a path.
std::string name_for_gdal(const Source& source);

/// Fails unless all that the raster draws on are local rasters of those drivers.
void check_draws_on_local_files(const Source& source);

}  // namespace gridroute::formats
