#include "base/out_of_memory.hpp"
#include "formats/earth/crs.hpp"
#include "formats/earth/end_file.hpp"
#include "formats/earth/gdal_raster.hpp"
#include "formats/earth/geopackage.hpp"
#include "formats/earth/raster_map.hpp"
#include "formats/earth/vector_file.hpp"
#include "formats/facade/input_data.hpp"
#include "formats/layers_beside.hpp"
#include "formats/limits.hpp"
#include "formats/load.hpp"
#include "formats/recognition/content.hpp"
#include "formats/recognition/earth_formats.hpp"
#include "formats/recognition/recognise.hpp"
#include "formats/ros/speed_mask.hpp"
#include "formats/tables/legend_table.hpp"
#include "formats/tables/link_table.hpp"
#include "formats/tables/slope_table.hpp"
#include "formats/vectors/wire_list.hpp"

namespace gridroute {

using namespace formats;

InputFile::InputFile(const std::filesystem::path& file)
    : data_(allocating_for("file", [&] { return std::make_shared<const Data>(file); })) {}

InputFile::InputFile(std::filesystem::path name, std::string_view bytes)
    : data_(std::make_shared<const Data>(std::move(name), bytes)) {}

InputFile InputFile::with_layout(const Layout& layout) const {
  InputFile file = *this;
  file.data_ = std::make_shared<const Data>(data_->with_layout(layout));
  return file;
}

InputFile InputFile::held_raster(std::filesystem::path name) {
  InputFile file(name, {});
  file.data_ = std::make_shared<const Data>(Source::held(std::move(name)));
  return file;
}

InputFile InputFile::with_geo(const GeoOptions& options) const {
  InputFile file = *this;
  file.data_ = std::make_shared<const Data>(data_->with_geo(options));
  return file;
}

std::vector<std::string> InputFile::layers() const {
  const std::optional<Format> format = recognise_for_gdal(*data_);
  if (format == Format::geopackage) return layers_of_geopackage(*data_);
  if (is_gdal_vector(format)) return vector_layers_of(*data_);
  return is_gdal_raster(format) ? GdalRaster::layers_of(*data_) : std::vector<std::string>();
}

std::optional<Grid> InputFile::outline() const {
  if (!is_gdal_raster(recognise_for_gdal(*data_))) return std::nullopt;
  return outline_of_raster(*data_);
}

std::optional<Format> InputFile::format() const { return recognise(*data_); }

Content InputFile::content(std::optional<Format> format) const {
  return guess_content(*data_, format ? format : recognise(*data_));
}

Map InputFile::map(const LoadOptions& options) const {
  return allocating_for("map", [&] { return read_map(*data_, options); });
}

Map InputFile::costs(std::optional<Format> format) const { return costs_with({.format = format}); }

Map InputFile::costs_with(const LoadOptions& options) const {
  Map map = allocating_for("costs", [&] { return read_costs(*data_, options); });
  if (!is_text_only) check_crs_of_map(map, *data_);
  return map;
}

Map InputFile::costs_on(Map map) const {
  return allocating_for("costs", [&] { return with_costs(std::move(map), *data_); });
}

Map InputFile::elevation(std::optional<Format> format) const {
  Map map = allocating_for("elevation", [&] { return read_heights(*data_, format); });
  check_crs_of_map(map, *data_);
  return map;
}

Map InputFile::elevation_on(Map map) const {
  return allocating_for("elevation", [&] { return with_heights(std::move(map), *data_); });
}

std::vector<Wire> InputFile::wires(const Grid& grid) const { return read_wire_list(*data_, grid); }

LinkFile InputFile::links(const Grid& grid, Units units) const {
  return allocating_for("links", [&] { return read_link_table(*data_, grid, units); });
}

SlopeTable InputFile::slope_table() const { return read_slope_table(*data_); }

ZoneFile InputFile::zones(Units units, std::optional<Format> format) const {
  return allocating_for("zones", [&] { return read_zones(*data_, units, format); });
}

ZoneFile InputFile::zones_on(const Grid& grid, Units units) const {
  return allocating_for("zones", [&] { return read_zones(*data_, units, std::nullopt, &grid); });
}

EndFile InputFile::ends_on(const Map& map, Units units) const {
  return allocating_for("ends", [&] { return read_ends(*data_, map, units); });
}

Points InputFile::points(const PointsOptions& options) const {
  return allocating_for("points",
                        [&] { return read_points(*data_, options, Unplaced::refused).points; });
}

Legend InputFile::legend() const { return read_legend_table(*data_); }

PointFile InputFile::point_file(const PointsOptions& options) const {
  return allocating_for("points", [&] { return read_points(*data_, options); });
}

Legend load_legend(const std::filesystem::path& file) { return InputFile(file).legend(); }

Map load(const std::filesystem::path& file, const LoadOptions& options) {
  return InputFile(file).map(options);
}

Map load_costs(const std::filesystem::path& file, std::optional<Format> format) {
  return InputFile(file).costs(format);
}

Map load_elevation(const std::filesystem::path& file, std::optional<Format> format) {
  return InputFile(file).elevation(format);
}

std::vector<Wire> load_wires(const std::filesystem::path& file, const Grid& grid) {
  return InputFile(file).wires(grid);
}

LinkFile load_links(const std::filesystem::path& file, const Grid& grid, Units units) {
  return InputFile(file).links(grid, units);
}

SlopeTable load_slope_table(const std::filesystem::path& file) {
  return InputFile(file).slope_table();
}

SpeedFile load_speed(const std::filesystem::path& file, double base, double multiplier) {
  return allocating_for("speed mask",
                        [&] { return read_speed_mask(Source(file), base, multiplier); });
}

ZoneFile load_zones(const std::filesystem::path& file, Units units) {
  return InputFile(file).zones(units);
}

Points load_points(const std::filesystem::path& file, const PointsOptions& options) {
  return InputFile(file).points(options);
}

}  // namespace gridroute
