#include "formats/earth/geopackage.hpp"

#include "formats/earth/gdal_raster.hpp"
#include "formats/earth/vector_file.hpp"

namespace gridroute::formats {
namespace {

template <class List>
std::vector<std::string> layers_if_any(List list, const Source& source) try {
  return list(source);
} catch (const InputError& error) {
  if (error.diagnostic().code() != Code::malformed_file) throw;
  return {};
}

}  // namespace

bool holds_rasters(const Source& source) {
  return !layers_if_any(GdalRaster::layers_of, source).empty();
}

std::vector<std::string> layers_of_geopackage(const Source& source) {
  std::vector<std::string> names = layers_if_any(GdalRaster::layers_of, source);
  const std::vector<std::string> more = layers_if_any(vector_layers_of, source);
  names.insert(names.end(), more.begin(), more.end());
  return names;
}

}  // namespace gridroute::formats
