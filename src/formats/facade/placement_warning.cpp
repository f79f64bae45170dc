#include <algorithm>

#include "base/layers.hpp"
#include "grid/zones/zone_cells.hpp"
#include "grid/zones/zone_checks.hpp"
#include "gridroute/io.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute {

using namespace formats;

namespace {

/// A vast grid has too many rows to look.
bool blocks_nothing(const Zone& zone, const Grid& grid) {
  check_zone(zone);
  if (is_vast(grid.shape())) return false;
  bool touched = false;
  visit_spans(zone, grid.data(), Window::whole(grid.shape()), [&](int, Span) { touched = true; });
  return !touched;
}

}  // namespace

std::optional<Diagnostic> placement_warning(const ZoneFile& file, const Grid& grid, Units units) {
  if (file.format == Format::geojson && units == Units::cells && grid.frame()) {
    return diagnose(
        Code::wrong_units,
        "its numbers are read as columns and rows; if they are the map's own coordinates, add ",
        OptionName::world);
  }
  const auto is_idle = [&](const Zone& zone) { return blocks_nothing(zone, grid); };
  if (file.zones.empty() || !std::ranges::all_of(file.zones, is_idle)) return std::nullopt;
  return diagnose(Code::no_effect, "none of its zones blocks a cell of the map");
}

std::optional<Diagnostic> placement_warning(const Zone& zone, const Grid& grid) {
  if (!blocks_nothing(zone, grid)) return std::nullopt;
  return diagnose(Code::no_effect, "blocks no cell of the map");
}

}  // namespace gridroute
