#include "grid_options.hpp"

#include <algorithm>
#include <iterator>

#include "console.hpp"
#include "values.hpp"

namespace gridroute::cli {

void GridOptions::declare(Options& options) {
  options.section("The grid");
  options.value("MAP", "", "The walls; - is standard input", store(map_));
  options.value("--size", "ROWSxCOLS", "An open grid, in place of a map",
                [this](const std::string& text) { size_ = parse_shape(text); });
  options.value("--walls", "CHARS", "The characters of a text map that are walls",
                store(reading_.walls));
  options.value(
      "--zone", "'SHAPE NUMBERS [NAME]'",
      "A keep-out zone: diamond, square or circle R C RADIUS, or rect R1 C1 R2 C2; repeats",
      [this](const std::string& text) { zones_.push_back(parse_zone(text)); }, Times::any);
  options.value(
      "--zones", "FILE", "A file of zones; repeats",
      [this](const std::string& file) {
        std::ranges::move(load_zones(file), std::back_inserter(zones_));
      },
      Times::any);
}

Map GridOptions::load_walls() const {
  if (map_ && size_) reject("give a MAP or --size, not both");
  if (size_) return {Grid(*size_)};
  if (!map_) reject("give a MAP, or --size for an open grid");
  return gridroute::load(*map_, reading_);
}

Map GridOptions::load() const {
  Map map = load_walls();
  std::ranges::for_each(map.warnings, warn);
  if (!zones_.empty()) map.grid = map.grid.with_zones(zones_);
  return map;
}

}  // namespace gridroute::cli
