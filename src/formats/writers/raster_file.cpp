#include "formats/writers/raster_file.hpp"

#include <cmath>
#include <limits>
#include <vector>

#include "formats/earth/crs.hpp"
#include "formats/earth/gdal.hpp"
#include "formats/system/file_names.hpp"
#include "formats/writers/output_file.hpp"

namespace gridroute::formats {
namespace {

/// Older releases of GDAL have no signed bytes.
template <class Number>
using TiffNumber = std::conditional_t<sizeof(Number) == 1, std::int16_t, Number>;

template <class Number>
constexpr std::string_view tiff_type() {
  if (std::is_floating_point_v<Number>) return "Float64";
  return sizeof(Number) == 1 ? "Int16" : "Int32";
}

/// A GIS would take their statistics and overviews for those of the new raster.
void remove_files_beside(const std::filesystem::path& file) {
  std::error_code ignored;
  for (const char* const ending : {".aux.xml", ".ovr"})
    std::filesystem::remove(std::filesystem::path(file) += ending, ignored);
}

std::string asc_header_of(Shape shape, const Frame& frame, double no_data) {
  return concat("ncols ", shape.cols, "\nnrows ", shape.rows, "\nxllcorner ", frame.origin.x,
                "\nyllcorner ", frame.origin.y,
                frame.cell_height() == frame.resolution
                    ? concat("\ncellsize ", frame.resolution)
                    : concat("\ndx ", frame.resolution, "\ndy ", frame.cell_height()),
                "\nNODATA_value ", no_data, '\n');
}

}  // namespace

template <class Number>
void save_geotiff(const BoxedArray<Number>& array, const std::optional<Frame>& frame,
                  const std::filesystem::path& file) {
  constexpr int tile = 256;
  constexpr bool is_real = std::is_floating_point_v<Number>;
  const auto [rows, cols] = array.shape;
  const Diagnostic failure =
      diagnose(Code::unwritable_file, fact("file", text_of_path(file)), ": cannot be written");
  Json raster{{"rows", rows},
              {"cols", cols},
              {"type", tiff_type<Number>()},
              {"no_data", is_real ? Json() : Json(array.elsewhere)},
              {"options", {{"TILED", "YES"}, {"SPARSE_OK", "YES"}, {"BIGTIFF", "IF_SAFER"}}}};
  if (frame) raster["transform"] = transform_of(*frame, array.shape);
  if (frame && frame->crs) raster["crs"] = frame->crs->definition;

  OutputFile output(file, OutputFile::Draft::named);
  const RasterCloser closer;
  ask_gdal("create", raster, failure, text_of_path(std::filesystem::absolute(output.draft())));
  std::vector<TiffNumber<Number>> band;
  const int end = array.box.corner.row + array.box.shape.rows;
  for (int row = array.box.corner.row / tile * tile; row < end; row += tile) {
    const Shape shape{std::min(tile, rows - row), cols};
    band.resize(shape.area());
    for (int line = 0; line < shape.rows; ++line)
      array.copy_row(row + line, std::span(band).subspan(shape.index_of({line, 0}), cols));
    if constexpr (is_real)
      std::ranges::replace(band, array.elsewhere, std::numeric_limits<double>::quiet_NaN());
    ask_gdal("write",
             {{"row", row},
              {"col", 0},
              {"rows", shape.rows},
              {"cols", cols},
              {"type", tiff_type<Number>()}},
             failure, {std::span(band), Payload::Way::sent});
  }
  ask_gdal("close", {}, failure);
  output.commit();
  remove_files_beside(file);
}

template <class Number>
void save_asc(const BoxedArray<Number>& array, const std::optional<Frame>& frame,
              const std::filesystem::path& file) {
  if (frame && frame->yaw != 0) {
    reject(Code::wrong_format, fact("file", text_of_path(file)),
           ": an .asc cannot be turned as the map is; write a .tif");
  }
  // A cost may be negative, but not as far as this.
  const bool is_very_low =
      std::ranges::any_of(array.numbers, [](double cost) { return cost < -9998; });
  const double no_data = is_very_low ? -1e30 : -9999;
  OutputFile output(file);
  output.write(asc_header_of(array.shape, frame.value_or(Frame{}), no_data));
  std::vector<Number> line(array.shape.cols);
  std::string text;
  for (int row = 0; row < array.shape.rows; ++row, text.clear()) {
    array.copy_row(row, std::span(line));
    for (const Number number : line) {
      append(text, number == array.elsewhere || std::isnan(number) ? no_data : number);
      text += ' ';
    }
    text.back() = '\n';
    output.write(text);
  }
  if (frame && frame->crs)
    save_bytes(esri_wkt_of(*frame->crs), std::filesystem::path(file).replace_extension(".prj"));
  output.commit();
  remove_files_beside(file);
}

template void save_geotiff(const BoxedArray<double>&, const std::optional<Frame>&,
                           const std::filesystem::path&);
template void save_geotiff(const BoxedArray<std::int32_t>&, const std::optional<Frame>&,
                           const std::filesystem::path&);
template void save_geotiff(const BoxedArray<std::int8_t>&, const std::optional<Frame>&,
                           const std::filesystem::path&);
template void save_asc(const BoxedArray<double>&, const std::optional<Frame>&,
                       const std::filesystem::path&);
template void save_asc(const BoxedArray<std::int32_t>&, const std::optional<Frame>&,
                       const std::filesystem::path&);
template void save_asc(const BoxedArray<std::int8_t>&, const std::optional<Frame>&,
                       const std::filesystem::path&);

}  // namespace gridroute::formats
