#include "options/grid_options.hpp"

#include <algorithm>
#include <iterator>

#include "gridroute/parse.hpp"
#include "output/console.hpp"

namespace gridroute::cli {

void GridOptions::declare(Options& options) {
  options.value("MAP", "", "The walls; - is standard input", store(map_));
  declare_without_map(options);
}

void GridOptions::declare_without_map(Options& options) {
  options.section("The grid");
  options.value("--size", "ROWSxCOLS", "An open grid, in place of a map",
                [this](const std::string& text) { size_ = parse_shape(text); });
  options.value(flag_of(OptionName::costs), "FILE", "The cost of each cell, with or without a MAP",
                store(reading_.costs));
  declare_zones(options);
  options.value(flag_of(OptionName::clearance), "D",
                "Also block the cells within D of a wall or a zone",
                [this](const std::string& text) { clearance_ = parse_number(text); });
  options.flag(flag_of(OptionName::world),
               "Positions are X,Y, and all lengths are in the map's own units", world_);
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
  options.value(flag_of(OptionName::zones), "FILE",
                "A list of zones, GeoJSON or a ROS keep-out mask; repeats",
                add(ZoneOption::Kind::file), Times::any);
}

void GridOptions::declare_reading(Options& options) {
  options.section("Reading the map");
  options.value(flag_of(OptionName::format), "NAME",
                "text, movingai, csv, npy, png, pgm, ros or asc; by default it is recognised",
                [this](const std::string& text) { reading_.format = parse_format(text); });
  options.value(flag_of(OptionName::walls), "CHARS", "The characters of a text map that are walls",
                store(reading_.walls));
  options.flag(flag_of(OptionName::invert), "Swap free cells and walls", reading_.invert);
  options.value(flag_of(OptionName::threshold), "0..1",
                "Pixels darker than this are walls; the default is 0.5",
                [this](const std::string& text) { reading_.threshold = parse_number(text); });
  options.choice<Unknown>(flag_of(OptionName::unknown), "What a map's unknown cells are",
                          reading_.unknown);
}

Map GridOptions::load_ground(const std::optional<std::filesystem::path>& map) const {
  if (map && size_) reject(Code::bad_usage, "give a MAP or --size, not both");
  if (map) return gridroute::load(*map, reading_);
  if (!names_grid()) reject(Code::bad_usage, "give a MAP, --costs, or --size for an open grid");
  if (reading_.invert || reading_.walls || reading_.threshold) {
    reject(Code::bad_usage,
           "--invert, --walls and --threshold say how to read a MAP, and there is none");
  }
  if (!reading_.costs) return {Grid(*size_)};
  Map costs = load_costs(*reading_.costs, reading_.format);
  if (size_ && *size_ != costs.grid.shape()) {
    reject(Code::shape_mismatch, "the costs are ", fact("shape", costs.grid.shape()),
           " cells, but --size is ", fact("expected", *size_));
  }
  return costs;
}

std::vector<Zone> GridOptions::read_zones(Map& map) const {
  std::vector<Zone> zones;
  for (const auto& [kind, value] : zones_) {
    if (kind == ZoneOption::Kind::file) {
      ZoneFile file = load_zones(value, units());
      std::ranges::move(file.diagnostics, std::back_inserter(map.diagnostics));
      if (const auto doubt = placement_warning(file, map.grid, units())) {
        map.diagnostics.push_back(diagnose(fact("file", value), ": ", *doubt));
      }
      std::ranges::move(file.zones, std::back_inserter(zones));
      continue;
    }
    try {
      zones.push_back(parse_zone(value, units()));
    } catch (const InputError& error) {
      reject(Diagnostic::Fact{"option", "zone"}, "--zone: ", error.diagnostic());
    }
    if (const auto doubt = placement_warning(zones.back(), map.grid)) {
      map.diagnostics.push_back(diagnose("--zone ", quoted_fact("value", value), ' ', *doubt));
    }
  }
  return zones;
}

Map GridOptions::load(const std::optional<std::filesystem::path>& fallback_map) const {
  return complete(load_ground(names_grid() ? map_ : fallback_map));
}

Map GridOptions::complete(Map map) const {
  if (world_ && !map.grid.frame()) {
    reject(Code::needs_frame, OptionName::world,
           " needs a map with an origin and a resolution, such as a ROS map or an .asc "
           "raster");
  }
  if (!zones_.empty()) map.grid = map.grid.with_zones(read_zones(map));
  if (clearance_ != 0) map.grid = map.grid.with_clearance(clearance_, units());
  std::ranges::for_each(map.diagnostics, warn);
  return map;
}

}  // namespace gridroute::cli
