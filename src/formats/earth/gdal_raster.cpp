#include "formats/earth/gdal_raster.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "formats/earth/crs.hpp"
#include "formats/earth/local_files.hpp"
#include "formats/text/text.hpp"

namespace gridroute::formats {
namespace {

Json header_of(const Source& source, std::string name) {
  return ask_gdal("open", {{"drivers", raster_drivers()}},
                  diagnose(Code::malformed_file, source.where(), "cannot be read as a raster"),
                  std::move(name));
}

/// GDAL calls them DRIVER:FILE:NAME.
std::vector<std::string> names_of_parts(const Json& header) {
  std::vector<std::string> names;
  for (const std::string part : header["parts"]) {
    std::string& name = names.emplace_back(part, part.rfind(':') + 1);
    name.erase(0, name.find_first_not_of('/'));
  }
  return names;
}

std::vector<std::string> names_of_bands(const Json& bands) {
  std::vector<std::string> names;
  names.reserve(2 * bands.size());
  for (std::size_t i = 0; i < bands.size(); ++i) names.push_back(concat(i + 1));
  for (const Json& band : bands) {
    if (const std::string name = band["name"]; !name.empty()) names.push_back(name);
  }
  return names;
}

/// That of the only raster of a GeoPackage, or of the only variable of a netCDF file.
std::string own_name_in(const Json& header) {
  return header["tags"].value("IDENTIFIER", header["tags"].value("NETCDF_VARNAME", ""));
}

/// A netCDF file often says no more than that its axes are in degrees.
std::optional<std::string> crs_named_in(const Json& header, const Frame& frame) {
  if (header["crs"].is_string()) return header["crs"];
  const bool has_degrees = std::ranges::count(header["tags"], Json("degrees_east")) > 0;
  const bool may_be_degrees = std::abs(frame.origin.x) <= 361 && std::abs(frame.origin.y) <= 95;
  return has_degrees && may_be_degrees ? std::optional(lonlat_crs().definition) : std::nullopt;
}

/// In metres; 0 for a unit that is none of heights.
double size_of_unit(const std::string& unit) {
  const std::string name = lowered(unit);
  if (name == "m" || name.starts_with("metre") || name.starts_with("meter")) return 1;
  if (name == "ft" || name == "foot" || name == "feet") return 0.3048;
  return name == "us survey foot" || name == "ftus" || name == "us-ft" ? 1200.0 / 3937 : 0;
}

}  // namespace

GdalRaster::GdalRaster(const Source& source) : source_(source), layer_(source.geo().layer) {
  const Json header = open_part();
  shape_ = {header["rows"], header["cols"]};
  choose_band(header["bands"]);
  if (header.contains("transform")) place(header);
}

std::vector<std::string> GdalRaster::layers_of(const Source& source) {
  check_draws_on_local_files(source);
  const RasterCloser closer;
  const Json header = header_of(source, name_for_gdal(source));
  if (header["bands"].empty()) return names_of_parts(header);
  std::vector<std::string> names = names_of_bands(header["bands"]);
  if (const std::string name = own_name_in(header); !name.empty()) names.push_back(name);
  return names;
}

/// A file of several rasters has no bands of its own.
Json GdalRaster::open_part() {
  check_draws_on_local_files(source_);
  Json header = header_of(source_, name_for_gdal(source_));
  const bool has_parts = header["bands"].empty();
  const std::vector<std::string> names =
      has_parts ? names_of_parts(header) : std::vector{own_name_in(header)};
  if (names.empty()) source_.fail(Code::wrong_format, "holds no raster");
  const auto is_chosen = [this](const std::string& name) {
    return layer_ && !name.empty() && (*layer_ == name || layer_->starts_with(name + ':'));
  };
  const auto chosen = std::ranges::find_if(names, is_chosen);
  if (chosen == names.end()) {
    if (has_parts) fail_to_choose(source_, layer_, names);
    return header;
  }
  part_ = *chosen + ':';
  layer_ = layer_->starts_with(part_) ? std::optional(layer_->substr(part_.size())) : std::nullopt;
  return has_parts ? header_of(source_, header["parts"][chosen - names.begin()]) : header;
}

void GdalRaster::choose_band(const Json& bands) {
  if (layer_) {
    const auto is_chosen = [&](int band) {
      return concat(band) == *layer_ || bands[band - 1]["name"] == *layer_;
    };
    while (std::cmp_less_equal(band_, bands.size()) && !is_chosen(band_)) ++band_;
    if (std::cmp_greater(band_, bands.size()))
      fail_to_choose(source_, layer_, names_of_bands(bands));
  } else if (bands.size() > (bands.back()["is_alpha"] ? 2U : 1U)) {
    warnings_.push_back(source_.warning("has ", bands.size(), " bands, and the first is read; ",
                                        "confirm that with ",
                                        setting(OptionName::layer, part_ + '1')));
  }
  const Json& band = bands[band_ - 1];
  const std::string type = band["type"];
  if (type.starts_with('C')) source_.fail(Code::wrong_format, "holds complex numbers");
  if (!band["scale"].is_number() || !band["offset"].is_number())
    source_.fail("its scale and its offset must be finite");
  scale_ = band["scale"];
  offset_ = band["offset"];
  const bool is_scaled = scale_ != 1 || offset_ != 0;
  is_narrow_ = !is_scaled && !type.ends_with("Int32") && !type.ends_with("64");
  if (band["no_data"].is_number()) no_data_ = band["no_data"];
  has_mask_ = band["has_mask"];
  unit_ = band["unit"];
  if (bands.back()["is_alpha"] && std::cmp_less(band_, bands.size()))
    alpha_ = static_cast<int>(bands.size());
}

void GdalRaster::place(const Json& header) {
  if (!std::ranges::all_of(header["transform"], &Json::is_number))
    source_.fail("its transform must be finite");
  GeoTransform transform = header["transform"];
  auto& [x, x_by_col, x_by_row, y, y_by_col, y_by_row] = transform;
  is_upside_down_ = x_by_col * y_by_row - x_by_row * y_by_col > 0;
  if (is_upside_down_) {
    x += shape_.rows * std::exchange(x_by_row, -x_by_row);
    y += shape_.rows * std::exchange(y_by_row, -y_by_row);
    warnings_.push_back(source_.warning(
        "its rows run upwards, and are turned over: its last row is row 0, in results too"));
  }
  frame_ = source_.blame([&] { return frame_of(transform, shape_); });
  settle_crs(*frame_, source_, crs_named_in(header, *frame_));
}

void GdalRaster::give_heights_in(const Frame& frame) {
  const double size = size_of_unit(unit_);
  if (size == 0 || !frame.crs || std::abs(size / frame.crs->metres - 1) < 1e-4) return;
  scale_ *= size / frame.crs->metres;
  offset_ *= size / frame.crs->metres;
  warnings_.push_back(source_.warning("its heights are in ", quote(unit_),
                                      ", and are converted to the unit of lengths"));
}

template <class Number>
void GdalRaster::fetch(std::string_view verb, Json fields, Window window,
                       std::span<Number> values) const {
  fields.update({{"type", sizeof(Number) == 4 ? "Float32" : "Float64"},
                 {"row", window.rows.first},
                 {"col", window.cols.first},
                 {"rows", window.shape().rows},
                 {"cols", window.shape().cols}});
  ask_gdal(
      verb, std::move(fields),
      diagnose(Code::malformed_file, source_.where(),
               verb == "read" ? "its cells cannot be read" : "cannot be resampled onto the map"),
      {values, Payload::Way::wanted});
}

/// A scale of 0.1 turns 3 into 0.3, so that a legend can name it.
template <class Number>
void GdalRaster::apply_scale(std::span<Number> values) const {
  if (scale_ == 1 && offset_ == 0) return;
  const double divisor = std::round(1 / scale_);
  const bool divides = 1 / divisor == scale_;
  for (Number& value : values)
    value = static_cast<Number>((divides ? value / divisor : value * scale_) + offset_);
}

template <class Number>
void GdalRaster::read(Window window, std::span<Number> values) const {
  const auto [rows, cols] = window.shape();
  if (is_upside_down_)
    window.rows = {shape_.rows - 1 - window.rows.last, shape_.rows - 1 - window.rows.first};
  fetch("read", {{"band", band_}}, window, values);
  // GDAL's mask goes by only one of a mask, a mark for no data and an alpha band.
  constexpr Number none = std::numeric_limits<Number>::quiet_NaN();
  if (no_data_ && std::abs(*no_data_) <= std::numeric_limits<Number>::max())
    std::ranges::replace(values, static_cast<Number>(*no_data_), none);
  if (alpha_ != 0) {
    std::vector<float> opacities(values.size());
    fetch("read", {{"band", alpha_}}, window, std::span(opacities));
    for (std::size_t i = 0; i < values.size(); ++i)
      values[i] = opacities[i] == 0 ? none : values[i];
  }
  apply_scale(values);
  const auto row_of = [&, width = static_cast<std::size_t>(cols)](int row) {
    return values.subspan(row * width, width);
  };
  for (int row = 0; is_upside_down_ && row < rows / 2; ++row)
    std::ranges::swap_ranges(row_of(row), row_of(rows - 1 - row));
}

template <class Number>
void GdalRaster::resample(const Frame& onto, Shape shape, std::string_view method,
                          std::span<Number> values) const {
  // Two rasters in one plane need only be told that it is the same.
  const auto crs_of = [](const Frame& frame) {
    return frame.crs ? frame.crs->definition : "EPSG:3857";
  };
  // The scales keep GDAL from averaging over more than four cells where the map is coarser.
  const Json options{{"XSCALE", "1"},
                     {"YSCALE", "1"},
                     {"INIT_DEST", "NO_DATA"},
                     {"UNIFIED_SRC_NODATA", "PARTIAL"}};
  constexpr double tolerance_in_cells = 1e-4;
  fetch("warp",
        {{"band", band_},
         {"alpha", alpha_},
         {"from", crs_of(*frame_)},
         {"crs", crs_of(onto)},
         {"transform", transform_of(onto, shape)},
         {"method", method},
         {"tolerance", tolerance_in_cells},
         {"options", options}},
        Window::whole(shape), values);
  apply_scale(values);
}

template void GdalRaster::read(Window, std::span<float>) const;
template void GdalRaster::read(Window, std::span<double>) const;
template void GdalRaster::resample(const Frame&, Shape, std::string_view, std::span<float>) const;
template void GdalRaster::resample(const Frame&, Shape, std::string_view, std::span<double>) const;

}  // namespace gridroute::formats
