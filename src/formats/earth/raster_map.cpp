#include "formats/earth/raster_map.hpp"

#include <algorithm>
#include <cmath>

#include "formats/earth/crs.hpp"
#include "formats/earth/gdal_raster.hpp"
#include "formats/earth/scale.hpp"
#include "formats/limits.hpp"
#include "formats/rasters/number_grid.hpp"
#include "formats/rasters/walls.hpp"
#include "formats/size_checks.hpp"
#include "formats/system/file_names.hpp"

namespace gridroute::formats {
namespace {

/// How many rows to ask for at once: enough to make asking cheap, and few enough for the caches.
int rows_at_once(Shape shape) {
  constexpr int cells = 1 << 20;
  return std::max(cells / shape.cols, 1);
}

/// Calls `fill` with bands of a grid's rows, and the room for their values.
template <class Number, class Fill>
CellValues values_by_bands(Shape shape, Fill fill) {
  Buffer<Number> values(shape.area());
  for (int row = 0; row < shape.rows; row += rows_at_once(shape)) {
    const Window band{{row, std::min(row + rows_at_once(shape), shape.rows) - 1},
                      {0, shape.cols - 1}};
    fill(band, values.span().subspan(shape.index_of({row, 0}), band.shape().area()));
  }
  return values;
}

/// The rows of a window, as rows of the raster.
Window rows_within(Window window, Span rows) {
  return {{window.rows.first + rows.first, window.rows.first + rows.last}, window.cols};
}

CellValues values_within(const GdalRaster& raster, Window window) {
  const auto fill = [&](Window band, auto values) {
    raster.read(rows_within(window, band.rows), values);
  };
  return raster.is_narrow() ? values_by_bands<float>(window.shape(), fill)
                            : values_by_bands<double>(window.shape(), fill);
}

class GdalRows final : public NumberRows {
 public:
  GdalRows(const GdalRaster& raster, Window window) : raster_(raster), window_(window) {
    shape = window.shape();
    no_data_mark = raster.no_data_mark();
  }

  void read_row(std::span<double> numbers) override {
    if (left_.empty()) {
      const int first =
          std::exchange(rows_read_, std::min(rows_read_ + rows_at_once(shape), shape.rows));
      band_.resize(numbers.size() * (rows_read_ - first));
      left_ = band_;
      raster_.read(rows_within(window_, {first, rows_read_ - 1}), left_);
    }
    std::ranges::copy(left_.first(numbers.size()), numbers.begin());
    left_ = left_.subspan(numbers.size());
  }

 private:
  const GdalRaster& raster_;
  Window window_;
  int rows_read_ = 0;
  std::vector<double> band_;
  std::span<double> left_;
};

Grid outline_of(const GdalRaster& raster, const Source& source) {
  return source.blame(
      [&] { return make_grid({.shape = raster.shape(), .frame = raster.frame()}); });
}

[[noreturn]] void fail_as_too_large(const GdalRaster& raster, Shape wanted, const Source& source) {
  if (wanted != raster.shape())
    source.fail("the window of ", wanted, " cells that a route may reach is ",
                past_limit(max_pixels));
  std::string place;
  if (const std::optional<Frame>& frame = raster.frame()) {
    place = concat(" from ", frame->origin, " to ",
                   Placement(*frame, wanted).position_of({-0.5, wanted.cols - 0.5}),
                   frame->crs ? " in " + printable(frame->crs->name) : "");
  }
  source.fail("a raster of ", wanted, " cells", place, " is ", past_limit(max_pixels),
              "; a route with ", OptionName::max_cost, " and ", OptionName::world,
              " reads only what it can reach, unless it has links, a wrap, an escape, a line at "
              "any angle, ",
              OptionName::nearest, " or a layer that GDAL does not read");
}

Map map_within(const GdalRaster& raster, Window window, const Source& source,
               const Meanings& meanings) {
  const Shape shape = window.shape();
  if (shape.area() > max_pixels) fail_as_too_large(raster, shape, source);
  checked_shape(source, shape.rows, shape.cols);
  Map map = meanings.legend.empty() && meanings.numbers != Numbers::walls
                ? map_of_values(source, shape, meanings.numbers, values_within(raster, window))
                : paint_numbers(source, GdalRows(raster, window), meanings);
  if (raster.frame())
    map.grid =
        placed_at(map.grid, frame_of_window(*raster.frame(), raster.shape(), window), source);
  add_warnings(map, raster.warnings());
  return map;
}

/// The cells of the raster that are those of `grid`, as far as the numbers of their frames go.
std::optional<Window> window_under(const GridModel& grid, const GdalRaster& raster) {
  const Placement placement(*raster.frame(), raster.shape());
  const auto place_of = [&](double row, double col) {
    return placement.place_of(grid.placement().position_of({row, col}));
  };
  const Vertex first = place_of(0, 0);
  const Vertex corner{std::round(first.row), std::round(first.col)};
  const auto [rows, cols] = grid.shape;
  for (const double row : {-0.5, rows - 0.5}) {
    for (const double col : {-0.5, cols - 0.5}) {
      constexpr double rounding = 1e-3;
      const Vertex place = place_of(row, col);
      if (!(std::hypot(place.row - corner.row - row, place.col - corner.col - col) < rounding))
        return std::nullopt;
    }
  }
  if (corner.row < 0 || corner.row + rows > raster.shape().rows || corner.col < 0 ||
      corner.col + cols > raster.shape().cols)
    return std::nullopt;
  const Cell cell{static_cast<int>(corner.row), static_cast<int>(corner.col)};
  return Window{{cell.row, cell.row + rows - 1}, {cell.col, cell.col + cols - 1}};
}

Map resampled_onto(const GridModel& grid, const GdalRaster& raster, const Source& source,
                   Numbers numbers) {
  const Frame& frame = *grid.frame;
  const std::shared_ptr<const Crs>& crs = raster.frame()->crs;
  if (crs && !frame.crs) {
    source.fail(Code::needs_crs, "is in ", printable(crs->name),
                " and must be resampled, but the map names no CRS", crs_hint());
  }
  if (!crs && frame.crs) {
    source.fail(Code::needs_crs, "must be resampled, but names no CRS; if it is the map's, ",
                printable(frame.crs->name), ", say so with ", OptionName::crs,
                ", or else give the file its own");
  }
  const bool of_heights = numbers == Numbers::heights;
  Resampled note{text_of_path(source.path()), of_heights ? "heights" : "costs",
                 of_heights ? "bilinear" : "nearest", raster.shape(), crs ? crs->name : ""};
  const auto fill = [&](Window band, auto values) {
    raster.resample(frame_of_window(frame, grid.shape, band), band.shape(), note.method, values);
    note.empty_cells +=
        std::ranges::count_if(values, [](double value) { return std::isnan(value); });
  };
  Map map = map_of_values(source, grid.shape, numbers,
                          raster.is_narrow() ? values_by_bands<float>(grid.shape, fill)
                                             : values_by_bands<double>(grid.shape, fill));
  if (note.empty_cells == grid.shape.area()) {
    source.fail(Code::shape_mismatch, "has no ", note.what,
                " anywhere on the map; see that both are of one place, and each in its CRS");
  }
  map.resampled = {std::move(note)};
  if (raster.has_mask_and_mark()) {
    add_warning(
        map, source.warning(
                 "has both a mask and a number for no data, and is resampled by the number alone"));
  }
  add_warnings(map, raster.warnings());
  return map;
}

}  // namespace

Map read_gdal_raster(const Source& source, const Meanings& meanings) {
  GdalRaster raster(source);
  if (raster.frame() && meanings.numbers == Numbers::heights)
    raster.give_heights_in(*raster.frame());
  const auto [corner, shape] = source.geo().window.value_or(CellBox{{}, raster.shape()});
  if (!raster.shape().contains(corner) || std::min(shape.rows, shape.cols) < 1 ||
      shape.rows > raster.shape().rows - corner.row ||
      shape.cols > raster.shape().cols - corner.col) {
    source.fail(Code::outside_grid, "has ", fact("shape", raster.shape()),
                " cells, and so no window of ", shape, " at ", fact("cell", corner));
  }
  const Window window{{corner.row, corner.row + shape.rows - 1},
                      {corner.col, corner.col + shape.cols - 1}};
  Map map = map_within(raster, window, source, meanings);
  if (const auto doubt = raster.frame() ? doubt_of_scale(*map.grid.frame(), shape) : std::nullopt)
    add_warning(map, source.warning(*doubt));
  if (shape != raster.shape()) map.whole = outline_of(raster, source);
  map.corner = corner;
  return map;
}

Grid outline_of_raster(const Source& source) { return outline_of(GdalRaster(source), source); }

Map read_gdal_layer(const Source& source, Numbers numbers, const Grid& grid) {
  GdalRaster raster(source);
  const std::optional<Frame>& lengths =
      grid.frame() && grid.frame()->crs ? grid.frame() : raster.frame();
  if (lengths && numbers == Numbers::heights) raster.give_heights_in(*lengths);
  const Legend none;
  if (!grid.frame() || !raster.frame())
    return map_within(raster, Window::whole(raster.shape()), source, {none, numbers});
  const std::optional<Window> window = window_under(grid.data(), raster);
  const std::shared_ptr<const Crs>& own = raster.frame()->crs;
  const std::shared_ptr<const Crs>& wanted = grid.frame()->crs;
  if (window && (!own || !wanted || is_same_crs(*own, *wanted)))
    return map_within(raster, *window, source, {none, numbers});
  return resampled_onto(grid.data(), raster, source, numbers);
}

}  // namespace gridroute::formats
