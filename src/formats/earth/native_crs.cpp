#include "formats/earth/native_crs.hpp"

#include "formats/earth/crs.hpp"
#include "formats/rasters/walls.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

std::optional<std::string> text_of_prj(const Source& source) {
  for (const char* const ending : {".prj", ".PRJ"}) {
    const auto file = std::filesystem::path(source.path()).replace_extension(ending);
    std::error_code ignored;
    if (source.is_on_disk() && std::filesystem::is_regular_file(file, ignored)) {
      const Source prj(file);
      return std::string(trimmed(prj.text()));
    }
  }
  return std::nullopt;
}

}  // namespace

Map with_its_crs(Map map, const Source& source) {
  if (!map.grid.frame()) return map;
  Frame frame = *map.grid.frame();
  const GeoOptions& options = source.geo();
  const std::string prj = map.format == Format::asc ? text_of_prj(source).value_or("") : "";
  const bool is_projected = prj.starts_with("PROJCS[") || prj.starts_with("PROJCRS[");
  const bool is_geographic = prj.starts_with("GEO");
  if (options.crs || options.lonlat) {
    const bool prj_counts = is_projected || (is_geographic && !options.crs);
    settle_crs(frame, source, prj_counts ? std::optional(prj) : std::nullopt);
  } else if (is_projected) {
    frame.crs = std::make_shared<const Crs>(Crs{prj, name_in_wkt(prj)});
  } else if (is_geographic || prj.find("GEOGRAPHIC") != std::string::npos) {
    add_warning(map, source.warning("its .prj file says that it is in degrees, but it is read as a "
                                    "plane; for lengths in metres, give ",
                                    OptionName::lonlat, " or its CRS, as in ",
                                    setting(OptionName::crs, "EPSG:4326")));
  }
  if (frame.crs) map.grid = placed_at(map.grid, std::move(frame), source);
  return map;
}

}  // namespace gridroute::formats
