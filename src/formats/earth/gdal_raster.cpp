#include "formats/earth/gdal_raster.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "formats/earth/crs.hpp"
#include "formats/earth/local_files.hpp"
#include "grid/frames/placement.hpp"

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
  for (const std::string part : header["parts"])
    names.push_back(part.substr(part.find_first_not_of('/', part.rfind(':') + 1)));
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

/// Web maps come in a projection whose metres are none on the ground.
std::optional<Diagnostic> doubt_of_scale(const Frame& frame, Shape shape) {
  const std::string& crs = frame.crs->definition;
  if (crs.find("Pseudo Mercator") == std::string::npos &&
      crs.find("METHOD[\"Mercator") == std::string::npos)
    return std::nullopt;
  constexpr double step = 100;
  const Position middle = Placement(frame, shape).position_of({shape.rows / 2.0, shape.cols / 2.0});
  std::array ends{middle, Position{middle.x + step, middle.y}};
  reproject(ends, *frame.crs, lonlat_crs());
  constexpr double radians = std::numbers::pi / 180;
  const double on_the_ground =
      (ends[1].x - ends[0].x) * radians * Ellipsoid{}.semi_major * std::cos(ends[0].y * radians);
  const double scale = step * frame.crs->metres / on_the_ground;
  if (!(std::abs(scale - 1) > 0.02)) return std::nullopt;
  return diagnose("in its Mercator projection, lengths are ", std::round(scale * 100) / 100,
                  " times those on the ground; for true ones, warp it to UTM or to degrees");
}

}  // namespace

void fail_to_choose(const Source& source, const std::optional<std::string>& wanted,
                    std::vector<std::string> names) {
  constexpr std::size_t most_listed = 20;
  for (std::string& name : names) name = quote(name);
  if (names.size() > most_listed) {
    names.resize(most_listed);
    names.emplace_back("more");
  }
  if (wanted) {
    source.fail(Code::bad_value, about(OptionName::layer), "has no band or layer ",
                quoted_fact("value", *wanted), "; it has ", listed(names));
  }
  source.fail(Code::bad_usage, "has the layers ", listed(names), "; choose one with ",
              OptionName::layer);
}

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
  return header["bands"].empty() ? names_of_parts(header) : names_of_bands(header["bands"]);
}

/// A file of several rasters has no bands of its own.
Json GdalRaster::open_part() {
  check_draws_on_local_files(source_);
  Json header = header_of(source_, name_for_gdal(source_));
  if (!header["bands"].empty()) return header;
  const std::vector<std::string> names = names_of_parts(header);
  if (names.empty()) source_.fail(Code::wrong_format, "holds no raster");
  const auto chosen = std::ranges::find(names, layer_);
  if (chosen == names.end()) fail_to_choose(source_, layer_, names);
  layer_.reset();
  return header_of(source_, header["parts"][chosen - names.begin()]);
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
                                        "confirm that with ", setting(OptionName::layer, 1)));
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
  if (band["no_data"].is_number() && !is_scaled) no_data_mark_ = band["no_data"];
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
  settle_crs(*frame_, source_,
             header["crs"].is_string() ? std::optional<std::string>(header["crs"]) : std::nullopt);
  if (const auto doubt = frame_->crs ? doubt_of_scale(*frame_, shape_) : std::nullopt)
    warnings_.push_back(source_.warning(*doubt));
}

template <class Number>
void GdalRaster::fetch(std::string_view verb, Json fields, Window window,
                       std::span<Number> values) const {
  fields.update({{"band", band_},
                 {"type", sizeof(Number) == 4 ? "Float32" : "Float64"},
                 {"row", window.rows.first},
                 {"col", window.cols.first},
                 {"rows", window.shape().rows},
                 {"cols", window.shape().cols}});
  ask_gdal(
      verb, std::move(fields),
      diagnose(Code::malformed_file, source_.where(),
               verb == "read" ? "its cells cannot be read" : "cannot be resampled onto the map"),
      {values, Payload::Way::wanted});
  if (scale_ == 1 && offset_ == 0) return;
  for (Number& value : values) value = static_cast<Number>(value * scale_ + offset_);
}

template <class Number>
void GdalRaster::read(Window window, std::span<Number> values) const {
  const auto [rows, cols] = window.shape();
  if (is_upside_down_)
    window.rows = {shape_.rows - 1 - window.rows.last, shape_.rows - 1 - window.rows.first};
  fetch("read", Json::object(), window, values);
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
  const Json options{
      {"XSCALE", "1"}, {"YSCALE", "1"}, {"INIT_DEST", "NO_DATA"}, {"UNIFIED_SRC_NODATA", "YES"}};
  constexpr double tolerance_in_cells = 1e-4;
  fetch("warp",
        {{"from", crs_of(*frame_)},
         {"crs", crs_of(onto)},
         {"transform", transform_of(onto, shape)},
         {"method", method},
         {"tolerance", tolerance_in_cells},
         {"options", options}},
        Window::whole(shape), values);
}

template void GdalRaster::read(Window, std::span<float>) const;
template void GdalRaster::read(Window, std::span<double>) const;
template void GdalRaster::resample(const Frame&, Shape, std::string_view, std::span<float>) const;
template void GdalRaster::resample(const Frame&, Shape, std::string_view, std::span<double>) const;

}  // namespace gridroute::formats
