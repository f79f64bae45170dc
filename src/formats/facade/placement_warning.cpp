// Finds zones and soft costs that have no effect. A warning suggests the other units only after
// trying them.
#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "base/layers.hpp"
#include "base/overloaded.hpp"
#include "formats/recognition/earth_formats.hpp"
#include "grid/frames/spacing.hpp"
#include "grid/soft_costs/speed_sampler.hpp"
#include "grid/zones/zone_cells.hpp"
#include "grid/zones/zone_checks.hpp"
#include "gridroute/io.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute {

using namespace formats;

namespace {

/// A place in the zone or on its boundary, in the zone's own units. A mask has none.
std::optional<Vertex> anchor_of(const Zone& zone) {
  using Anchor = std::optional<Vertex>;
  return std::visit(
      Overloaded{[](const auto& area) -> Anchor { return Vertex{area.row, area.col}; },
                 [](const Rect& area) -> Anchor {
                   return Vertex{(area.row1 + area.row2) / 2, (area.col1 + area.col2) / 2};
                 },
                 [](const Polygon& area) -> Anchor { return area.outline.front(); },
                 [](const MultiPolygon& area) -> Anchor {
                   return area.parts.empty() ? Anchor() : area.parts.front().outline.front();
                 },
                 [](const Mask&) { return Anchor(); }},
      zone.area);
}

/// Whether the zone is a diamond, a square, a circle or a rect, whose anchor is its middle.
bool is_simple(const Zone& zone) {
  return !std::holds_alternative<Polygon>(zone.area) &&
         !std::holds_alternative<MultiPolygon>(zone.area) &&
         !std::holds_alternative<Mask>(zone.area);
}

bool is_among_centres(Vertex place, Shape shape) {
  return place.row >= 0 && place.row <= shape.rows - 1 && place.col >= 0 &&
         place.col <= shape.cols - 1;
}

/// The up to four cells of the grid that are nearest to `place`.
Window cells_nearest(Vertex place, Shape shape) {
  const auto either_side = [](double at, int size) {
    const double inside = at > 0 ? std::min(at, size - 1.0) : 0;
    return Span{static_cast<int>(inside), static_cast<int>(std::ceil(inside))};
  };
  return {either_side(place.row, shape.rows), either_side(place.col, shape.cols)};
}

bool blocks_within(const Zone& zone, const GridModel& grid, Window window) {
  bool touched = false;
  visit_spans(zone, grid, window, [&](int, Span) { touched = true; });
  return touched;
}

/// Looks near the zone's anchor first, which spares most zones a walk over all their rows.
bool blocks_a_cell(const Zone& zone, const GridModel& grid) {
  if (const std::optional<Vertex> anchor = anchor_of(zone)) {
    const bool in_cells = zone.units == Units::cells;
    const Vertex place = in_cells ? *anchor : grid.placement().place_of({anchor->row, anchor->col});
    // In world units a shape blocks all that it overlaps, and so the cell of its middle.
    if (!in_cells && is_simple(zone) && is_among_centres(place, grid.shape)) return true;
    if (blocks_within(zone, grid, cells_nearest(place, grid.shape))) return true;
    // It holds the centre of a cell only if it holds the one nearest to its middle.
    if (in_cells && is_simple(zone)) return false;
  }
  return blocks_within(zone, grid, Window::whole(grid.shape));
}

/// A vast grid has too many rows to look.
bool blocks_nothing(const Zone& zone, const Grid& grid) {
  check_zone(zone);
  return !is_vast(grid.shape()) && !blocks_a_cell(zone, grid.data());
}

void swap_axes(Polygon& polygon) {
  const auto swap_ring = [](Ring& ring) {
    for (Vertex& vertex : ring) std::swap(vertex.row, vertex.col);
  };
  swap_ring(polygon.outline);
  std::ranges::for_each(polygon.holes, swap_ring);
}

/// The zone that the same text gives in the other units. GeoJSON's x is the column in cells.
Zone in_other_units(Zone zone, Format format) {
  zone.units = zone.units == Units::cells ? Units::world : Units::cells;
  if (format != Format::geojson) return zone;
  if (auto* polygon = std::get_if<Polygon>(&zone.area)) swap_axes(*polygon);
  if (auto* several = std::get_if<MultiPolygon>(&zone.area)) {
    std::ranges::for_each(several->parts, swap_axes);
  }
  return zone;
}

bool other_units_block(const Zone& zone, Format format, const Grid& grid) {
  check_zone(zone);
  if (!grid.frame() || is_vast(grid.shape())) return false;
  return blocks_a_cell(in_other_units(zone, format), grid.data());
}

Diagnostic other_units_hint(Units units, std::string_view subject) {
  return diagnose(units == Units::cells ? "; with " : "; without ", OptionName::world, ' ', subject,
                  " would");
}

}  // namespace

std::optional<Diagnostic> placement_warning(const ZoneFile& file, const Grid& grid, Units units) {
  const auto is_idle = [&](const Zone& zone) { return blocks_nothing(zone, grid); };
  const auto is_cured = [&](const Zone& zone) {
    return !file.names_units && zone.units == units && !is_gdal_vector(file.format) &&
           other_units_block(zone, file.format, grid);
  };
  if (file.format == Format::geojson && units == Units::cells && !file.zones.empty() &&
      file.zones[0].units == Units::cells && std::ranges::any_of(file.zones, is_cured)) {
    return diagnose(
        Code::wrong_units,
        "its numbers are read as columns and rows; if they are the map's own coordinates, add ",
        OptionName::world);
  }
  if (file.zones.empty() || !std::ranges::all_of(file.zones, is_idle)) return std::nullopt;
  Diagnostic warning = diagnose(Code::no_effect, "none of its zones covers a cell of the map");
  if (std::ranges::any_of(file.zones, is_cured)) {
    warning.add(other_units_hint(units, "at least one"));
  }
  return warning;
}

std::optional<Diagnostic> placement_warning(const Zone& zone, const Grid& grid) {
  if (!blocks_nothing(zone, grid)) return std::nullopt;
  Diagnostic warning = diagnose(Code::no_effect, "covers no cell of the map");
  if (other_units_block(zone, Format::zones, grid)) warning.add(other_units_hint(zone.units, "it"));
  return warning;
}

std::optional<Diagnostic> placement_warning(const Inflation& inflation, const Grid& grid) {
  const double radius = inflation.radius;
  const bool reaches = grid.data().spacing
                           ? radius > grid.clearance()
                           : squared_within(radius) > squared_within(grid.clearance());
  if (radius == 0 || reaches) return std::nullopt;
  return diagnose(Code::no_effect, about(OptionName::inflation),
                  "the inflation reaches no free cell, as its radius is ",
                  radius < 1 ? "less than a cell" : "within the clearance");
}

std::optional<Diagnostic> placement_warning(const SpeedMask& mask, const Grid& grid) {
  const SpeedSampler sampler(mask, grid.data());
  const BitGrid& free = grid.data().free();
  std::array<std::int64_t, 256> cells_by_value{};
  Window::whole(grid.shape()).for_each_cell([&](Cell cell) {
    cells_by_value.at(sampler.value_at(cell)) += free[cell] ? 1 : 0;
  });
  const auto slows = [&](std::uint8_t value) { return mask.share_at(value) < 1; };
  std::int64_t slowed = 0;
  std::int64_t stopped = 0;
  for (std::uint8_t value = 1; value <= 100; ++value) {
    slowed += slows(value) ? cells_by_value.at(value) : 0;
    stopped += mask.base + mask.multiplier * value <= 0 ? cells_by_value.at(value) : 0;
  }
  if (stopped > 0) {
    return diagnose(Code::doubtful_reading, "the speed mask gives ", counted(stopped, "free cell"),
                    " 0% or less; as in Nav2, that is no limit");
  }
  if (slowed > 0) return std::nullopt;
  return diagnose(
      Code::no_effect, "the speed mask slows no free cell",
      std::ranges::any_of(mask.values, slows) ? "; see to its origin and resolution" : "");
}

}  // namespace gridroute
