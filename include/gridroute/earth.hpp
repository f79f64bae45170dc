// Maps of the earth: part of gridroute::io. docs/earth.md is their guide. Most of this needs GDAL,
// which is loaded when it is first needed. Every call throws `InputError`.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gridroute/io.hpp"

namespace gridroute {

/// Takes a code such as "EPSG:4326", WKT or a PROJ string.
std::shared_ptr<const Crs> parse_crs(std::string_view text);

/// GDAL's six numbers: the x of the top left corner, what a column and a row add to it, and then
/// the same for y.
using GeoTransform = std::array<double, 6>;

/// The frame of a raster. `crs` may be empty. Row 0 must be the top one, and the cells rectangles.
Frame frame_of(const GeoTransform& transform, Shape shape, std::string_view crs = {});
GeoTransform transform_of(const Frame& frame, Shape shape);

/// Between longitude (x) and latitude (y) on WGS 84, and the positions of a grid that has a CRS.
std::vector<Position> from_lonlat(const Grid& grid, std::vector<Position> lonlat);
std::vector<Position> to_lonlat(const Grid& grid, std::vector<Position> positions);
/// As `Grid::end_cell`, for a longitude and a latitude.
Cell end_cell_at_lonlat(const Grid& grid, Position lonlat, std::string_view role = "end");

/// A warning if a question in these units would take cells for squares that are far from it.
std::optional<Diagnostic> units_warning(const Grid& grid, Units units);

/// Reads no more of a raster than routes from `starts` can reach within the rule's greatest cost.
/// `whole` is its `InputFile::outline`, and `read` gives the finished map for a window of it. The
/// rule is in world units and has no escape, and the map has neither links nor a wrap.
Map load_within_reach(const Grid& whole, std::span<const Cell> starts, const Rule& rule,
                      const std::function<Map(CellBox)>& read);

/// For a front that brings a GDAL of its own, and not otherwise part of the interface. It takes a
/// request of docs/architecture.md as JSON, with `data` that begins with the bytes sent and has
/// room for those wanted, and gives the reply.
using GeoService = std::string (*)(std::string_view request, std::span<char> data);
void set_geo_service(GeoService service);

}  // namespace gridroute
