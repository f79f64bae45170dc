#include "formats/load.hpp"

#include <cmath>

#include "formats/images/image_grid.hpp"
#include "formats/images/ros_map.hpp"
#include "formats/rasters/asc_raster.hpp"
#include "formats/rasters/movingai_map.hpp"
#include "formats/rasters/npy_array.hpp"
#include "formats/rasters/npy_header.hpp"
#include "formats/rasters/text_map.hpp"
#include "formats/rasters/walls.hpp"
#include "formats/recognise.hpp"
#include "formats/tables/csv_grid.hpp"
#include "formats/tables/point_table.hpp"
#include "formats/vectors/geojson.hpp"
#include "formats/vectors/zone_list.hpp"

namespace gridroute::formats {
namespace {

Format format_of_map(const Source& source, const LoadOptions& options) {
  if (options.format) return *options.format;
  const Format format = recognise(source).value_or(Format::text);
  // With walls of the user's choosing, a drawing may look like anything.
  const bool may_be_drawn = format == Format::csv || format == Format::geojson;
  return options.walls && may_be_drawn ? Format::text : format;
}

Format format_of_costs(const Source& source) {
  const Format format = recognise(source).value_or(Format::csv);
  if (format != Format::text) return format;
  // One column of ones and zeros looks like a drawing, but has no row such as 0110 or .#.
  for (Lines lines(source.text()); const auto line = lines.next_content();) {
    if (!to_number(*line) || (line->size() > 1 && line->starts_with('0') && is_digit((*line)[1])))
      return Format::text;
  }
  return Format::csv;
}

void check_options_suit(const Source& source, Format format, const LoadOptions& options) {
  if (options.walls && format != Format::text && format != Format::movingai) {
    source.fail(Code::bad_usage, OptionName::walls,
                " is for maps drawn in characters, but the format is ", name_of(format));
  }
  if (options.threshold && format != Format::png && format != Format::pgm) {
    source.fail(Code::bad_usage, OptionName::threshold,
                " is for PNG and PGM images, but the format is ", name_of(format));
  }
}

Map read_walls(const Source& source, Format format, const LoadOptions& options) {
  const double threshold = options.threshold.value_or(0.5);
  switch (format) {
    case Format::text: return read_text_map(source, options);
    case Format::movingai: return read_movingai_map(source, options);
    case Format::csv: return walls_from(source, CsvGrid(source));
    case Format::npy: return read_npy_walls(source);
    case Format::png: return read_image_walls(*open_png(source), threshold);
    case Format::pgm: return read_image_walls(*open_netpbm(source), threshold);
    case Format::ros: return read_ros_map(source);
    case Format::asc: return walls_from(source, AscRaster(source));
    default: source.fail(Code::wrong_format, "holds zones, not a map; give it ", OptionName::zones);
  }
}

Map read_costs_as(const Source& source, Format format) {
  switch (format) {
    case Format::csv: return costs_from(source, CsvGrid(source));
    case Format::npy: return read_npy_costs(source);
    case Format::png: return read_image_costs(source, *open_png(source));
    case Format::pgm: return read_image_costs(source, *open_netpbm(source));
    case Format::asc: return costs_from(source, AscRaster(source));
    default:
      source.fail(Code::wrong_format, "costs come as csv, npy, png, pgm or asc, but the format is ",
                  name_of(format));
  }
}

/// Whether two grids of one shape lie within half a cell of each other.
bool lie_together(const IndexedGrid& first, const IndexedGrid& second) {
  const auto agree_at = [&](Vertex place) {
    const Position one = first.placement().position_of(place);
    const Position other = second.placement().position_of(place);
    return std::hypot(one.x - other.x, one.y - other.y) < first.frame->resolution / 2;
  };
  return agree_at({-0.5, -0.5}) && agree_at({first.shape.rows - 0.5, first.shape.cols - 0.5});
}

void add_costs(const Source& source, Map& map) {
  const Map costs = read_costs(source);
  GridModel model = map.grid.data();
  model.costs = costs.grid.data().costs;
  if (!model.frame) model.frame = costs.grid.frame();
  map.grid = source.blame([&] { return make_grid(std::move(model)); });
  add_warnings(map, costs.diagnostics);
  if (costs.grid.frame() && !lie_together(map.grid.data(), costs.grid.data())) {
    add_warning(map, source.warning(Code::shape_mismatch,
                                    "its origin or cell size is not the map's; the costs are laid "
                                    "on the map cell by cell"));
  }
}

}  // namespace

Map read_map(const Source& source, const LoadOptions& options) {
  if (source.head().empty()) source.fail("is empty");
  const Format format = format_of_map(source, options);
  check_options_suit(source, format, options);
  Map map = read_walls(source, format, options);
  map.format = format;
  map.grid = reinterpreted(map.grid, options);
  if (options.costs) add_costs(Source(*options.costs), map);
  return map;
}

Map read_costs(const Source& source, std::optional<Format> format) {
  if (source.head().empty()) source.fail("is empty");
  if (!format) format = format_of_costs(source);
  Map map = read_costs_as(source, *format);
  map.format = *format;
  return map;
}

ZoneFile read_zones(const Source& source, Units units, std::optional<Format> format) {
  switch (format ? *format : recognise(source).value_or(Format::zones)) {
    case Format::geojson: return read_geojson(source, units);
    case Format::ros: return read_ros_mask(source);
    case Format::png:
    case Format::pgm:
      source.fail(Code::wrong_format, "is an image; for a keep-out mask, give its YAML file");
    default: return {read_zone_list(source, units)};
  }
}

Points read_points(const Source& source, const PointsOptions& options) {
  if (source.head().starts_with(npy_magic)) return read_npy_points(source, options);
  return read_point_table(source, options);
}

}  // namespace gridroute::formats
