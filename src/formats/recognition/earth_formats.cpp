#include "formats/recognition/earth_formats.hpp"

#include <algorithm>
#include <array>

#include "formats/limits.hpp"
#include "formats/system/file_names.hpp"
#include "formats/text/encoding.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

using namespace std::string_view_literals;

struct Sign {
  std::string_view text;
  Format format;
};

constexpr auto first_bytes = std::to_array<Sign>({{"II*\0"sv, Format::geotiff},
                                                  {"MM\0*"sv, Format::geotiff},
                                                  {"II+\0"sv, Format::geotiff},
                                                  {"MM\0+"sv, Format::geotiff},
                                                  {"SQLite format 3\0"sv, Format::geopackage},
                                                  {"EHFA_HEADER_TAG", Format::raster},
                                                  {"CDF\1", Format::raster},
                                                  {"CDF\2", Format::raster},
                                                  {"\x89HDF", Format::raster},
                                                  {"\0\0\0\x0CjP  "sv, Format::raster},
                                                  {"\0\0\x27\x0A"sv, Format::vector},
                                                  {"fgb\3", Format::vector}});

/// Formats of text, by a tag near their beginning.
constexpr auto first_tags =
    std::to_array<Sign>({{"<kml", Format::vector}, {"<gpx", Format::vector}});

/// Many have no sign of their own, but only a header beside them.
constexpr std::array binary_raster_endings{".hgt"sv, ".bil"sv,  ".bsq"sv,  ".bip"sv,  ".flt"sv,
                                           ".img"sv, ".dat"sv,  ".dt0"sv,  ".dt1"sv,  ".dt2"sv,
                                           ".adf"sv, ".grd"sv,  ".rst"sv,  ".sdat"sv, ".bt"sv,
                                           ".grb"sv, ".grib"sv, ".grb2"sv, ".grib2"sv};

}  // namespace

/// By the name of the archive's first file.
bool is_zipped_shapefile(std::string_view head) {
  constexpr std::size_t name_begins = 30;
  if (!head.starts_with("PK\3\4") || head.size() < name_begins) return false;
  const std::string name = lowered(head.substr(name_begins, static_cast<unsigned char>(head[26])));
  return std::ranges::any_of(std::array{".shp", ".shx", ".dbf", ".prj", ".cpg"},
                             [&](const char* ending) { return name.ends_with(ending); });
}

bool is_virtual_raster(std::string_view head) {
  return head.find("<VRTDataset") != std::string_view::npos;
}

std::optional<Format> recognise_for_gdal(const Source& source) {
  const std::string_view head = source.head();
  if (source.is_held()) return Format::raster;
  for (const auto& [bytes, format] : first_bytes) {
    if (head.starts_with(bytes)) return format;
  }
  const std::string ending = extension_of(source.path());
  if (const auto kind = binary_kind(head)) {
    if (ending == ".kmz" || is_zipped_shapefile(head)) return Format::vector;
    std::error_code ignored;
    const bool is_raster =
        std::ranges::count(binary_raster_endings, ending) > 0 ||
        (!is_text_only &&
         std::filesystem::exists(std::filesystem::path(source.path()).replace_extension(".hdr"),
                                 ignored));
    return is_raster && *kind == "a binary file" ? std::optional(Format::raster) : std::nullopt;
  }
  if (ending == ".grd" && (head.starts_with("DSAA") || head.starts_with("[general]")))
    return Format::raster;
  if (ending == ".hgt") return Format::raster;
  if (ending == ".dxf" || ending == ".mif" || head.starts_with("!table")) return Format::vector;
  if (head.find('<') > 4) return std::nullopt;
  if (is_virtual_raster(head)) return Format::raster;
  for (const auto& [tag, format] : first_tags) {
    if (head.find(tag) != std::string_view::npos) return format;
  }
  return std::nullopt;
}

}  // namespace gridroute::formats
