// Opens files and hands each to the reader of its format.
#include "formats/point_table.hpp"
#include "formats/text_map.hpp"
#include "formats/zone_list.hpp"
#include "gridroute/io.hpp"

namespace gridroute {

Map load(const std::filesystem::path& file, const LoadOptions& options) {
  return read_text_map(Source(file), options);
}

Map load_costs(const std::filesystem::path& file, std::optional<Format> /*format*/) {
  Source(file).fail("is in no format of costs");
}

std::vector<Zone> load_zones(const std::filesystem::path& file, Units units) {
  return read_zone_list(Source(file), units);
}

Points load_points(const std::filesystem::path& file, const PointsOptions& options) {
  return read_point_table(Source(file), options);
}

}  // namespace gridroute
