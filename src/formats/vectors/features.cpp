#include "formats/vectors/features.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "grid/zones/zone_cells.hpp"
#include "grid/zones/zone_checks.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute::formats {
namespace {

/// Gives them the order of numbers that zones have.
void order_as_zones(Features& features) {
  if (features.units == Units::world) return;
  features.for_each_line([](Ring& line, LineKind /*kind*/) {
    for (Vertex& vertex : line) std::swap(vertex.row, vertex.col);
  });
}

template <class Task>
auto for_feature(const Feature& feature, const Source& source, Task task) try {
  return task();
} catch (const InputError& error) {
  source.fail("feature ", fact("feature", feature.number), ": ", error.diagnostic());
}

Zone zone_of(std::vector<Polygon> polygons, Units units) {
  Zone zone{.units = units};
  if (polygons.size() == 1) {
    zone.area = std::move(polygons[0]);
  } else {
    zone.area = MultiPolygon{std::move(polygons)};
  }
  check_zone(zone);
  return zone;
}

/// Each once, in row order.
std::vector<Cell> cells_under(const Zone& zone, const GridModel& grid) {
  std::vector<Cell> cells;
  visit_spans(zone, grid, Window::whole(grid.shape), [&](int row, Span span) {
    for (int col = span.first; col <= span.last; ++col) cells.push_back({row, col});
  });
  std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  return cells;
}

std::vector<Cell> cells_of(Feature& feature, const Grid& grid, Units units) {
  std::vector<Cell> cells;
  for (const Ring& line : feature.lines) {
    if (line.size() == 1) {
      cells.push_back(grid.end_cell({line[0].row, line[0].col}, units, "point"));
      continue;
    }
    // There and back, it is a polygon of no width.
    Ring& outline = feature.polygons.emplace_back(Polygon{line}).outline;
    outline.insert(outline.end(), line.rbegin(), line.rend());
  }
  if (feature.polygons.empty() && !feature.is_clipped) return cells;
  const std::vector<Cell> covered =
      cells_under(zone_of(std::move(feature.polygons), units), grid.data());
  if (covered.empty()) reject(Code::outside_grid, "it lies outside the map");
  cells.insert(cells.end(), covered.begin(), covered.end());
  return cells;
}

}  // namespace

ZoneFile zones_of(Features features, const Source& source) {
  order_as_zones(features);
  ZoneFile file{.format = features.format};
  add_warnings(file, features.warnings);
  std::int64_t skipped = 0;
  for (Feature& feature : features.all) {
    skipped += feature.lines.empty() ? 0 : 1;
    if (feature.polygons.empty() && !feature.is_clipped) continue;
    file.zones.push_back(for_feature(
        feature, source, [&] { return zone_of(std::move(feature.polygons), features.units); }));
    file.zones.back().name = std::move(feature.name);
  }
  if (skipped == 0) return file;
  if (file.zones.empty()) source.fail("holds only points and lines, and a zone must be a polygon");
  add_warning(file, source.warning("only polygons are zones; points and lines are left out, ",
                                   skipped, " in all"));
  file.skipped.push_back({concat(counted(skipped, "feature"), " with no polygon")});
  return file;
}

EndFile ends_of(Features features, const Grid& grid, const Source& source) {
  order_as_zones(features);
  EndFile file;
  add_warnings(file, features.warnings);
  for (Feature& feature : features.all) {
    const std::vector<Cell> cells =
        for_feature(feature, source, [&] { return cells_of(feature, grid, features.units); });
    file.cells.insert(file.cells.end(), cells.begin(), cells.end());
  }
  if (file.cells.empty()) source.fail("holds no point, line or polygon");
  return file;
}

PointFile points_of(const Features& features, Space space, const Source& source) {
  std::vector<double> coordinates;
  std::vector<std::string> ids;
  for (const Feature& feature : features.all) {
    if (!feature.is_point())
      source.fail("feature ", fact("feature", feature.number), " is no single point");
    const auto [x, y] = feature.lines[0][0];
    coordinates.insert(coordinates.end(),
                       {space == Space::globe ? y : x, space == Space::globe ? x : y});
    ids.push_back(feature.name);
  }
  if (std::ranges::any_of(ids, &std::string::empty)) ids.clear();
  return {source.blame([&] { return Points(std::move(coordinates), space, std::move(ids)); }),
          features.format};
}

}  // namespace gridroute::formats
