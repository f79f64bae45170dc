#include "formats/load.hpp"

#include <algorithm>
#include <initializer_list>

#include "formats/drawings/movingai_map.hpp"
#include "formats/drawings/text_map.hpp"
#include "formats/earth/crs.hpp"
#include "formats/earth/geopackage.hpp"
#include "formats/earth/native_crs.hpp"
#include "formats/earth/raster_map.hpp"
#include "formats/earth/vector_file.hpp"
#include "formats/images/image_grid.hpp"
#include "formats/layers_beside.hpp"
#include "formats/levels/json_grid.hpp"
#include "formats/levels/tile_map.hpp"
#include "formats/limits.hpp"
#include "formats/rasters/asc_raster.hpp"
#include "formats/rasters/npy_array.hpp"
#include "formats/rasters/npy_header.hpp"
#include "formats/rasters/walls.hpp"
#include "formats/recognition/earth_formats.hpp"
#include "formats/recognition/grid_format.hpp"
#include "formats/recognition/recognise.hpp"
#include "formats/ros/ros_map.hpp"
#include "formats/ros/speed_mask.hpp"
#include "formats/tables/csv_grid.hpp"
#include "formats/text/remarks.hpp"
#include "formats/vectors/zone_list.hpp"

namespace gridroute::formats {
namespace {

void check_option_suits(const Source& source, Format format, OptionName option, bool is_given,
                        std::string_view purpose, std::initializer_list<Format> formats) {
  if (!is_given || std::ranges::count(formats, format) > 0) return;
  source.fail(Code::bad_usage, option, " is for ", purpose, ", but the format is ",
              name_of(format));
}

void check_layout_suits(const Source& source, Format format) {
  using enum Format;
  const auto& [skip, header, separator] = source.layout();
  check_option_suits(source, format, OptionName::skip, skip.has_value(), "files of text",
                     {text, csv, zones, movingai, asc, json, geojson, tiled});
  check_option_suits(source, format, header ? OptionName::header : OptionName::separator,
                     header || separator, "tables and text maps", {text, csv, zones, json});
}

void check_options_suit(const Source& source, Format format, const LoadOptions& options) {
  using enum Format;
  check_layout_suits(source, format);
  check_option_suits(source, format, OptionName::walls, options.walls.has_value(),
                     "maps drawn in characters", {text, movingai, json});
  check_option_suits(source, format, OptionName::threshold, options.threshold.has_value(), "images",
                     {png, pgm, bmp, jpeg});
  check_option_suits(source, format, OptionName::layer, !options.layers.empty(),
                     "Tiled maps, JSON and files that GDAL reads",
                     {tiled, json, geotiff, geopackage, raster, vector});
  if (source.geo().window && !is_gdal_raster(format))
    source.fail(Code::bad_usage, "only a raster that GDAL reads has windows");
}

template <class Result>
Result with_skipped_lines(const Source& source, Result result) {
  if (source.skipped_lines() > 0)
    result.skipped.insert(result.skipped.begin(), {"as asked", 1, source.skipped_lines()});
  return result;
}

/// For the formats whose readers pass comments in silence. A row of walls is as long as the others.
Map with_comments(const Source& source, Map map) {
  if (!is_one_of(source.text(), '#')) return map;
  Remarks remarks(source);
  for (Lines lines(source.text()); const auto line = lines.next();) {
    const bool is_row =
        std::ssize(trimmed(*line)) == map.grid.shape().cols && !is_one_of(trimmed(*line), ' ');
    if (is_comment(*line) && !is_row) remarks.skip_line(lines.number(), "a comment");
  }
  return remarks.added_to(std::move(map));
}

/// Reading them first makes sure that the advice holds.
[[noreturn]] void fail_as_zones(const Source& source, Format format) {
  try {
    read_zones(source, Units::cells, format);
  } catch (const InputError& error) {
    if (error.diagnostic().code() != Code::wrong_units) throw;
  }
  source.fail(Code::wrong_format, "holds zones, not a map; give it ", OptionName::zones);
}

Source with_layer_of(const LoadOptions& options, const Source& source) {
  if (options.layers.size() > 1)
    source.fail(Code::bad_usage, about(OptionName::layer), "only one of its bands can be read");
  GeoOptions geo = source.geo();
  if (!options.layers.empty()) geo.layer = options.layers[0];
  return source.with_geo(geo);
}

/// For the formats that need another library, or other files.
Map read_rich_cells(const Source& source, Format format, const LoadOptions& options,
                    const Meanings& meanings) {
  const auto read_image = [&](const std::unique_ptr<Image>& image) {
    return read_image_grid(source, *image, meanings, options.threshold);
  };
  switch (format) {
    case Format::npy: return read_npy_grid(source, meanings);
    case Format::png: return read_image(open_png(source));
    case Format::pgm: return read_image(open_netpbm(source));
    case Format::bmp: return read_image(open_bmp(source));
    case Format::jpeg: return read_image(open_jpeg(source));
    case Format::asc: return paint_numbers(source, AscRaster(source), meanings);
    case Format::ros: return read_ros_map(source, options.legend);
    case Format::tiled:
      return (is_xml(source.text()) ? read_tmx : read_tmj)(source, meanings, options.layers);
    case Format::geopackage:
      if (!holds_rasters(source)) break;
      [[fallthrough]];
    case Format::geotiff:
    case Format::raster: return read_gdal_raster(with_layer_of(options, source), meanings);
    default: break;
  }
  fail_as_zones(source, format);
}

Map read_cells(const Source& source, Format format, const LoadOptions& options, Numbers numbers) {
  const Meanings meanings{options.legend, numbers};
  switch (format) {
    case Format::text: return read_text_map(source, options, numbers);
    case Format::csv: return read_csv_grid(source, meanings);
    case Format::json: return read_json_grid(source, options, numbers);
    case Format::movingai: return read_movingai_map(source, options);
    default: break;
  }
  if (!is_text_only) return read_rich_cells(source, format, options, meanings);
  source.fail(Code::wrong_format, "has the format ", name_of(format),
              "; this package reads only text maps, Moving AI maps, CSV and JSON");
}

Map read_grid(const Source& source, const LoadOptions& options, Numbers numbers) {
  if (source.head().empty()) source.fail("is empty");
  const auto [format, doubt] = grid_format(source, options, numbers);
  check_options_suit(source, format, options);
  const bool holds_no_numbers =
      format == Format::movingai || format == Format::ros || format == Format::tiled;
  if (numbers == Numbers::costs && format == Format::ros) {
    source.fail(Code::wrong_format,
                "holds a map in the format ros, and no costs; as a map, it can get them from a "
                "legend, and a speed mask is given ",
                OptionName::speed);
  }
  if (numbers != Numbers::walls && holds_no_numbers) {
    source.fail(Code::wrong_format, "holds a map in the format ", name_of(format),
                numbers == Numbers::costs
                    ? ", and no costs; as a map, it can get them from a legend"
                    : ", and no heights");
  }
  Map map = with_skipped_lines(source, read_cells(source, format, options, numbers));
  if (doubt) add_warning(map, *doubt);
  if (format == Format::asc || format == Format::movingai)
    map = with_comments(source, std::move(map));
  map.format = format;
  map.grid = reinterpreted(map.grid, options);
  map.lonlat = source.geo().lonlat;
  return is_text_only || is_gdal_raster(format) ? map : with_its_crs(std::move(map), source);
}

ZoneFile read_zones_as(const Source& source, Units units, Format format, const Grid* grid) {
  switch (format) {
    case Format::geojson:
    case Format::geopackage:
    case Format::vector: {
      Features features = read_features(source, format, units);
      return zones_of(
          grid != nullptr ? placed_on(*grid, std::move(features), source) : std::move(features),
          source);
    }
    case Format::geotiff:
    case Format::raster:
      source.fail(
          Code::wrong_format,
          "is a raster, and zones are polygons; as a map, its cells other than 0 are walls");
    case Format::ros: return read_ros_mask(source);
    case Format::png:
    case Format::pgm:
    case Format::bmp:
    case Format::jpeg:
      source.fail(Code::wrong_format, "is an image; for a keep-out mask, give its YAML file");
    case Format::json:
    case Format::tiled:
      source.fail(Code::wrong_format, "is ", format == Format::json ? "JSON" : "a Tiled map",
                  ", and no list of zones, GeoJSON or keep-out mask");
    default: return read_zone_list(source, units);
  }
}

}  // namespace

Map read_map(const Source& source, const LoadOptions& options) {
  Map map = read_grid(source, options, Numbers::walls);
  if (is_text_only) return map;
  check_crs_of_map(map, source);
  const auto beside = [&](const std::filesystem::path& file) {
    return Source(file).with_geo({source.geo().crs, source.geo().lonlat});
  };
  if (options.costs) map = with_costs(std::move(map), beside(*options.costs));
  return options.elevation ? with_heights(std::move(map), beside(*options.elevation)) : map;
}

Map read_costs(const Source& source, const LoadOptions& options) {
  if (options.invert || options.walls || options.threshold || options.costs || options.elevation)
    source.fail(Code::bad_usage,
                "is read as costs, for which only a format, a legend, a layer and ",
                OptionName::unknown, " can be given");
  Map map = read_grid(source, options, Numbers::costs);
  if (is_text_only) return map;
  if (is_image(source) && options.legend.empty()) {
    if (const auto doubt = doubt_about_image_of_costs(source)) add_warning(map, *doubt);
  }
  return map;
}

Map read_heights(const Source& source, std::optional<Format> format) {
  return read_grid(source, {.format = format}, Numbers::heights);
}

ZoneFile read_zones(const Source& source, Units units, std::optional<Format> format,
                    const Grid* grid) {
  if (!format) format = recognise(source).value_or(Format::zones);
  check_layout_suits(source, *format);
  return with_skipped_lines(source, read_zones_as(source, units, *format, grid));
}

PointFile read_points(const Source& source, const PointsOptions& options, Unplaced unplaced) {
  if (const std::optional<Format> format = recognise_for_gdal(source); is_gdal_vector(format)) {
    const Features features = read_features(source, *format, Units::world);
    const bool on_globe = features.crs && parse_crs(*features.crs)->ellipsoid;
    return points_of(features, on_globe ? Space::globe : Space::plane, source);
  }
  if (recognise(source) == Format::geojson) {
    source.fail(Code::wrong_format,
                "points are not read from GeoJSON; save them as CSV or as a GeoPackage");
  }
  if (!source.head().starts_with(npy_magic))
    return with_skipped_lines(source, read_point_table(source, options, unplaced));
  check_layout_suits(source, Format::npy);
  return {read_npy_points(source, options), Format::npy};
}

}  // namespace gridroute::formats
