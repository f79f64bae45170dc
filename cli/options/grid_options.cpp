#include "options/grid_options.hpp"

#include <algorithm>
#include <iterator>

#include "console.hpp"
#include "formats/rasters/walls.hpp"
#include "grid/zones/zone_cells.hpp"
#include "values.hpp"

namespace gridroute::cli {
namespace {

bool blocks_nothing(const Zone& zone, const Grid& grid) {
  if (is_vast(grid.shape())) return false;
  bool touched = false;
  visit_spans(zone, grid.data(), Window::whole(grid.shape()), [&](int, Span) { touched = true; });
  return !touched;
}

/// Zones in the wrong units fail silently, by blocking nothing or the wrong cells.
std::optional<std::string_view> doubt_about(const ZoneFile& file, const Grid& grid, Units units) {
  if (file.format == Format::geojson && units == Units::cells && grid.frame()) {
    return "its numbers are read as columns and rows; if they are the map's own coordinates, add "
           "--world";
  }
  const auto is_idle = [&](const Zone& zone) { return blocks_nothing(zone, grid); };
  if (file.zones.empty() || !std::ranges::all_of(file.zones, is_idle)) return std::nullopt;
  return "none of its zones blocks a cell of the map";
}

}  // namespace

void GridOptions::declare(Options& options) {
  options.value("MAP", "", "The walls; - is standard input", store(map_));
  declare_without_map(options);
}

void GridOptions::declare_without_map(Options& options) {
  options.section("The grid");
  options.value("--size", "ROWSxCOLS", "An open grid, in place of a map",
                [this](const std::string& text) { size_ = parse_shape(text); });
  options.value("--costs", "FILE", "The cost of each cell, with or without a MAP",
                store(reading_.costs));
  declare_zones(options);
  options.value("--clearance", "D", "Also block the cells within D of a wall or a zone",
                [this](const std::string& text) { clearance_ = parse_number(text); });
  options.flag("--world", "Positions are X,Y, and all lengths are in the map's own units", world_);
  declare_reading(options);
}

void GridOptions::declare_zones(Options& options) {
  const auto add = [this](ZoneOption::Kind kind) {
    return [this, kind](const std::string& value) { zones_.push_back({kind, value}); };
  };
  options.value("--zone", "'SHAPE NUMBERS [NAME]'",
                "A keep-out zone: diamond, square or circle R C RADIUS, rect R1 C1 R2 C2, or "
                "polygon R C R C R C ...; repeats",
                add(ZoneOption::Kind::text), Times::any);
  options.value("--zones", "FILE", "A list of zones, GeoJSON or a ROS keep-out mask; repeats",
                add(ZoneOption::Kind::file), Times::any);
}

void GridOptions::declare_reading(Options& options) {
  options.section("Reading the map");
  options.value("--format", "NAME",
                "text, movingai, csv, npy, png, pgm, ros or asc; by default it is recognised",
                [this](const std::string& text) { reading_.format = parse_format(text); });
  options.value("--walls", "CHARS", "The characters of a text map that are walls",
                store(reading_.walls));
  options.flag("--invert", "Swap free cells and walls", reading_.invert);
  options.value("--threshold", "0..1", "Pixels darker than this are walls; the default is 0.5",
                [this](const std::string& text) { reading_.threshold = parse_number(text); });
  options.choice<Unknown>("--unknown", "What a map's unknown cells are", reading_.unknown,
                          {{"blocked", Unknown::blocked}, {"free", Unknown::free}});
}

Map GridOptions::load_ground(const std::optional<std::filesystem::path>& map) const {
  if (map && size_) reject("give a MAP or --size, not both");
  if (map) return gridroute::load(*map, reading_);
  if (!names_grid()) reject("give a MAP, --costs, or --size for an open grid");
  if (reading_.invert || reading_.walls || reading_.threshold) {
    reject("--invert, --walls and --threshold say how to read a MAP, and there is none");
  }
  if (!reading_.costs) return {Grid(*size_)};
  Map costs = load_costs(*reading_.costs, reading_.format);
  if (size_ && *size_ != costs.grid.shape()) {
    reject("the costs are ", costs.grid.shape(), " cells, but --size is ", *size_);
  }
  return costs;
}

std::vector<Zone> GridOptions::read_zones(Map& map) const {
  std::vector<Zone> zones;
  for (const auto& [kind, value] : zones_) {
    if (kind == ZoneOption::Kind::file) {
      ZoneFile file = load_zones(value, units());
      if (const auto doubt = doubt_about(file, map.grid, units()))
        file.warnings.push_back(concat(printable(value), ": ", *doubt));
      std::ranges::move(file.zones, std::back_inserter(zones));
      std::ranges::move(file.warnings, std::back_inserter(map.warnings));
      continue;
    }
    try {
      zones.push_back(parse_zone(value, units()));
    } catch (const InputError& error) {
      reject("--zone: ", error.what());
    }
    if (blocks_nothing(zones.back(), map.grid)) {
      map.warnings.push_back(concat("--zone ", quote(value), " blocks no cell of the map"));
    }
  }
  return zones;
}

Map GridOptions::load(const std::optional<std::filesystem::path>& fallback_map) const {
  return complete(load_ground(names_grid() ? map_ : fallback_map));
}

Map GridOptions::complete(Map map) const {
  if (world_ && !map.grid.frame()) {
    reject(
        "--world needs a map with an origin and a resolution, such as a ROS map or an .asc "
        "raster");
  }
  if (!zones_.empty()) map.grid = map.grid.with_zones(read_zones(map));
  if (clearance_ != 0) map.grid = map.grid.with_clearance(clearance_, units());
  std::ranges::for_each(map.warnings, warn);
  return map;
}

bool GridOptions::free_if_inverted(const Grid& grid, Cell cell) {
  GridModel model = grid.data();
  if (!model.floor || (*model.floor)[cell]) return false;
  BitGrid floor = model.floor->clone();
  invert_known(floor, model.unknown.get());
  model.floor = std::make_shared<const BitGrid>(std::move(floor));
  return !make_grid(std::move(model)).blocked(cell);
}

}  // namespace gridroute::cli
