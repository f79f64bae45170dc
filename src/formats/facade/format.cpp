// The names of the formats.
#include <algorithm>
#include <array>

#include "base/layers.hpp"
#include "formats/text/text.hpp"
#include "gridroute/io.hpp"

namespace gridroute {

using namespace formats;

namespace {

constexpr std::array<std::string_view, 18> format_names{
    "text",  "movingai", "csv",   "npy", "png",  "pgm",     "ros",        "asc",    "geojson",
    "zones", "json",     "tiled", "bmp", "jpeg", "geotiff", "geopackage", "raster", "vector"};

}  // namespace

std::string_view name_of(Format format) {
  return format_names.at(static_cast<std::size_t>(format));
}

Format parse_format(std::string_view name) {
  const std::string lower = lowered(name);
  if (lower == "pbm" || lower == "ppm") return Format::pgm;
  if (lower == "tmx" || lower == "tmj") return Format::tiled;
  if (lower == "tif" || lower == "tiff") return Format::geotiff;
  if (lower == "gpkg") return Format::geopackage;
  if (lower == "jpg") return Format::jpeg;
  const auto found = std::ranges::find(format_names, lower);
  if (found == format_names.end()) {
    reject(about(OptionName::format), quoted_fact("value", name), " is no format; choose ",
           listed(std::vector<std::string>(format_names.begin(), format_names.end()), "or"));
  }
  return static_cast<Format>(found - format_names.begin());
}

}  // namespace gridroute
