#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/earth/gdal.hpp"
#include "grid/window.hpp"

namespace gridroute::formats {

/// One band of a raster, which GDAL holds open for as long as this lasts. A thread may have only
/// one at a time. Its rows are numbered from the top, in whatever order the file has them.
class GdalRaster {
 public:
  /// Reads the header, as the source's `GeoOptions` say.
  explicit GdalRaster(const Source& source);
  /// The names by which `GeoOptions::layer` may choose.
  static std::vector<std::string> layers_of(const Source& source);

  Shape shape() const { return shape_; }
  const std::optional<Frame>& frame() const { return frame_; }
  const std::vector<Diagnostic>& warnings() const { return warnings_; }
  /// Whether floats hold all its values.
  bool is_narrow() const { return is_narrow_; }
  std::optional<double> no_data_mark() const {
    return scale_ == 1 && offset_ == 0 ? no_data_ : std::nullopt;
  }
  /// GDAL resamples by the mark alone.
  bool has_mask_and_mark() const { return has_mask_ && no_data_; }
  /// From now on, if the band names another unit than that of the frame's lengths.
  void give_heights_in(const Frame& frame);

  /// Both give values with their scale and offset, and NaN where there are none.
  template <class Number>
  void read(Window window, std::span<Number> values) const;
  /// At the centres of another grid, by the `method` "nearest" or "bilinear". Both have a frame,
  /// and both a CRS or neither.
  template <class Number>
  void resample(const Frame& onto, Shape shape, std::string_view method,
                std::span<Number> values) const;

 private:
  Json open_part();
  void choose_band(const Json& bands);
  void place(const Json& header);
  template <class Number>
  void fetch(std::string_view verb, Json fields, Window window, std::span<Number> values) const;
  template <class Number>
  void apply_scale(std::span<Number> values) const;

  const Source& source_;
  RasterCloser closer_;
  /// What has been chosen, with a colon, and what is left to choose by.
  std::string part_;
  std::optional<std::string> layer_;
  Shape shape_;
  std::optional<Frame> frame_;
  bool is_upside_down_ = false;
  int band_ = 1;
  /// 0 if there is none.
  int alpha_ = 0;
  double scale_ = 1;
  double offset_ = 0;
  bool is_narrow_ = false;
  std::optional<double> no_data_;
  bool has_mask_ = false;
  std::string unit_;
  std::vector<Diagnostic> warnings_;
};

}  // namespace gridroute::formats
