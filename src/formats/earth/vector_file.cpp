#include "formats/earth/vector_file.hpp"

#include <algorithm>
#include <cmath>

#include "formats/earth/footprint.hpp"
#include "formats/earth/gdal.hpp"
#include "formats/earth/lines.hpp"
#include "formats/earth/local_files.hpp"
#include "formats/vectors/geojson.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute::formats {
namespace {

Json ask_about_vectors(std::string_view verb, Json fields, const Source& source) {
  // pyogrio takes no list of drivers, and would follow such a file to its sources.
  if (source.head().find("<OGR") != std::string_view::npos)
    source.fail(Code::wrong_format, "names other sources, and only local files are opened");
  fields["drivers"] = vector_drivers();
  return ask_gdal(verb, std::move(fields),
                  diagnose(Code::malformed_file, source.where(), "cannot be read as a vector file"),
                  name_for_gdal(source));
}

/// Unless one is asked for, empty layers do not count, such as the tracks of a file of waypoints.
std::string chosen_layer(const Source& source) {
  const Json reply = ask_about_vectors("list_layers", {}, source);
  const std::optional<std::string>& wanted = source.geo().layer;
  const std::vector<std::string> layers =
      reply[wanted || reply["filled"].empty() ? "layers" : "filled"];
  if (layers.empty())
    source.fail(Code::wrong_format, "holds no layer of points, lines or polygons");
  if (wanted ? std::ranges::count(layers, *wanted) == 0 : reply["filled"].size() > 1)
    fail_to_choose(source, wanted, layers);
  return wanted.value_or(layers[0]);
}

/// A GeoPackage gives a layer without one a CRS that is called "Undefined" and so on.
bool names_a_crs(const Json& wkt) {
  return wkt.is_string() && !name_in_wkt(wkt.get<std::string>()).starts_with("Undefined ");
}

/// Whether the box round any ring or line meets the grid.
bool falls_on(const GridModel& grid, Features& features) {
  bool meets = false;
  const auto look_at = [&](const Ring& line, double turn) {
    Vertex low{HUGE_VAL, HUGE_VAL};
    Vertex high{-HUGE_VAL, -HUGE_VAL};
    const Placement placement = grid.placement();
    for (const auto [x, y] : line) {
      const Vertex place =
          features.units == Units::world ? placement.place_of({x + turn, y}) : Vertex{y, x};
      low = {std::min(low.row, place.row), std::min(low.col, place.col)};
      high = {std::max(high.row, place.row), std::max(high.col, place.col)};
    }
    meets = meets || (high.row >= -0.5 && low.row <= grid.shape.rows - 0.5 && high.col >= -0.5 &&
                      low.col <= grid.shape.cols - 0.5);
  };
  for (const double turn : grid.turns())
    features.for_each_line([&](const Ring& line, LineKind /*kind*/) { look_at(line, turn); });
  return meets;
}

bool may_be_lonlat(Features& features) {
  bool may = true;
  features.for_each_line([&](const Ring& line, LineKind /*kind*/) {
    for (const auto [x, y] : line) may = may && std::abs(x) <= 360 && std::abs(y) <= 90;
  });
  return may;
}

Features reprojected(Features features, const Crs& from, const Grid& grid, const Source& source) {
  features.units = Units::world;
  if (from.definition == grid.frame()->crs->definition) return features;
  const Footprint footprint = source.blame([&] { return Footprint(grid, from); });
  for (Feature& feature : features.all) {
    feature.is_clipped = !feature.polygons.empty();
    feature.polygons = footprint.clip(feature.polygons);
  }
  std::vector<Trace> lines;
  features.for_each_line([&](const Ring& line, LineKind kind) {
    Polyline& positions = lines.emplace_back(Trace{{}, kind}).positions;
    for (const auto [x, y] : line) positions.push_back({x, y});
    if (kind != LineKind::line) positions.push_back(positions.front());
  });
  source.blame([&] { reproject_onto(lines, from, grid); });
  features.for_each_line([next = lines.begin()](Ring& line, LineKind kind) mutable {
    line.clear();
    for (const auto [x, y] : next++->positions) line.push_back({x, y});
    if (kind != LineKind::line) line.pop_back();
  });

  const auto is_lost = [](const Ring& line) {
    return std::ranges::any_of(line, [](Vertex vertex) { return !std::isfinite(vertex.row); });
  };
  const std::size_t lost = std::erase_if(features.all, [&](const Feature& feature) {
    return std::ranges::any_of(feature.lines, is_lost) ||
           std::ranges::any_of(feature.polygons, is_lost, &Polygon::outline);
  });
  if (lost == 0) return features;
  const Diagnostic where =
      diagnose("where the map's CRS, ", printable(grid.frame()->crs->name), ", has no positions");
  if (features.all.empty()) source.fail(Code::needs_crs, "its features reach to ", where);
  features.warnings.push_back(source.warning(
      "leaves out ", counted(static_cast<std::int64_t>(lost), "feature"), " with a part ", where,
      "; if any of those is on the map, clip the file to it"));
  return features;
}

/// Without GDAL, GeoJSON that falls on an .asc is taken to name the CRS of its .prj file.
bool may_stand_without_gdal(const Grid& grid, Features& features) {
  if (features.format != Format::geojson || !falls_on(grid.data(), features)) return false;
  try {
    parse_crs(*features.crs);
  } catch (const InputError& error) {
    return error.diagnostic().code() == Code::needs_gdal;
  }
  return false;
}

/// GeoJSON is in longitude and latitude by its standard, but is often written in other numbers.
Features placed_by_guess(const Grid& grid, Features features, const Source& source) {
  const bool as_given = falls_on(grid.data(), features);
  // An .asc with a .prj has no unit, and what falls on it needs no GDAL.
  const bool may_be_chance = !grid.frame()->unit.empty() &&
                             (features.units == Units::cells || !grid.frame()->is_in_degrees());
  if ((!as_given || may_be_chance) && may_be_lonlat(features)) {
    Features from_lonlat = reprojected(features, lonlat_crs(), grid, source);
    if (!as_given) return from_lonlat;
    if (!falls_on(grid.data(), from_lonlat)) return features;
    // As columns and rows, most longitudes and latitudes of the north-east fall on any large map.
    if (features.units == Units::cells || source.geo().lonlat) return from_lonlat;
    features.warnings.push_back(source.warning(
        "is read in the map's own coordinates, though as longitudes and latitudes it falls on the "
        "map too; to settle that, name its CRS in a member \"crs\""));
  }
  if (!as_given) features.units = Units::world;
  return features;
}

}  // namespace

std::vector<std::string> vector_layers_of(const Source& source) {
  return ask_about_vectors("list_layers", {}, source)["layers"];
}

Features read_features(const Source& source, Format format, Units units) {
  if (format == Format::geojson) return read_geojson(source, units);
  const Json reply = ask_about_vectors("read_features", {{"layer", chosen_layer(source)}}, source);
  Features features = read_geojson(
      Source(source.path(), reply["geojson"].get_ref<const std::string&>()), Units::world);
  features.format = format;
  features.crs.reset();
  if (names_a_crs(reply["crs"])) features.crs = reply["crs"];
  return features;
}

Features placed_on(const Grid& grid, Features features, const Source& source) {
  const bool has_crs = grid.frame() && grid.frame()->crs;
  if (features.all.empty() || (features.format == Format::geojson && !has_crs)) return features;
  if (features.crs && may_stand_without_gdal(grid, features)) return features;
  if (features.crs) {
    const std::shared_ptr<const Crs> from = source.blame([&] { return parse_crs(*features.crs); });
    source.blame([&] { crs_of(grid, diagnose("is in ", printable(from->name))); });
    return reprojected(std::move(features), *from, grid, source);
  }
  if (features.format == Format::geojson) return placed_by_guess(grid, std::move(features), source);
  if (has_crs && !falls_on(grid.data(), features)) {
    source.fail(Code::needs_crs,
                "names no CRS, and its numbers are not on the map; give it its CRS, as in a .prj "
                "file beside a shapefile");
  }
  return features;
}

}  // namespace gridroute::formats
