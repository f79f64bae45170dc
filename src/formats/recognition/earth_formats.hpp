// Recognises the files that GDAL reads, without loading it.
#pragma once

#include <optional>
#include <string_view>

#include "formats/text/source.hpp"

namespace gridroute::formats {

std::optional<Format> recognise_for_gdal(const Source& source);
bool is_zipped_shapefile(std::string_view head);
bool is_virtual_raster(std::string_view head);

/// A GeoPackage may be either.
constexpr bool is_gdal_raster(std::optional<Format> format) {
  return format == Format::geotiff || format == Format::geopackage || format == Format::raster;
}
constexpr bool is_gdal_vector(std::optional<Format> format) {
  return format == Format::geopackage || format == Format::vector;
}

}  // namespace gridroute::formats
