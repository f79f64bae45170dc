#include "options/earth_options.hpp"

#include <algorithm>

#include "output/console.hpp"

namespace gridroute::cli {

bool MapFile::may_be_looked_into() const {
  std::error_code ignored;
  return path != "-" && std::filesystem::is_regular_file(path, ignored);
}

void EarthOptions::declare(Options& options) {
  options.flag(flag_of(OptionName::lonlat), "As --world, but ends are LON,LAT", given_.lonlat);
  options.value(flag_of(OptionName::crs), "CRS",
                "That of a raster that names none, such as EPSG:32633", store(given_.crs));
}

std::vector<std::string> EarthOptions::share_among(std::span<MapFile* const> files,
                                                   std::vector<std::string> layers) const {
  std::string choices;
  bool first_takes_rest = true;
  for (MapFile* const file : files) {
    file->geo = given_;
    if (layers.empty() || !file->may_be_looked_into()) continue;
    const InputFile input = file->open();
    std::vector<std::string> names = input.layers();
    const auto chooses = [](const std::string& layer, const std::string& name) {
      return layer == name || layer.starts_with(name + ':');
    };
    if (const auto own = std::ranges::find_first_of(layers, names, chooses); own != layers.end()) {
      file->geo.layer = *own;
      layers.erase(own);
    }
    if (names.empty()) continue;
    if (file == files.front()) first_takes_rest = false;
    for (std::string& name : names) name = quote(name);
    choices += concat("; ", printable(file->path.string()), " has ", listed(names));
  }
  if (layers.empty() || choices.empty()) return layers;
  const auto is_level = [](std::optional<Format> format) {
    return format == Format::tiled || format == Format::json;
  };
  if (first_takes_rest && (!files[0]->may_be_looked_into() || is_level(files[0]->open().format())))
    return layers;
  reject(about(OptionName::layer), "no file is left with a band or a layer ",
         quoted_fact("value", layers[0]), choices);
}

void EarthOptions::check(const Map& map) const {
  if (!given_.lonlat && !given_.crs) return;
  const OptionName option = given_.lonlat ? OptionName::lonlat : OptionName::crs;
  if (!map.grid.frame())
    reject(Code::needs_frame, option,
           " needs a map with an origin and a resolution, such as a GeoTIFF");
  if (!map.grid.frame()->crs)
    reject(Code::needs_crs, option, " needs a map with a CRS; name it with ", OptionName::crs);
}

}  // namespace gridroute::cli
