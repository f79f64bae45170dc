// Writes the arrays of a field as .npy or CSV, or hands them on to be written as rasters.
#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "base/layers.hpp"
#include "formats/system/file_names.hpp"
#include "formats/writers/output_file.hpp"
#include "formats/writers/raster_file.hpp"
#include "gridroute/save.hpp"
#include "planner/facade/tree_data.hpp"

namespace gridroute {

using namespace formats;

namespace {

/// Version 1.0. `type` is NumPy's code, such as "f8".
std::string npy_header_for(Shape shape, std::string_view type) {
  constexpr std::string_view magic{"\x93NUMPY\1\0", 8};
  constexpr std::size_t size = 128;
  constexpr char byte_order = std::endian::native == std::endian::little ? '<' : '>';
  std::string header = concat(magic, static_cast<char>(size - magic.size() - 2), '\0',
                              "{'descr': '", byte_order, type, "', 'fortran_order': False, ",
                              "'shape': (", shape.rows, ", ", shape.cols, "), }");
  header.resize(size - 1, ' ');
  return header + '\n';
}

template <class Number>
void append_row(std::string& text, std::span<const Number> row, ArrayFormat format) {
  if (format == ArrayFormat::npy) {
    text.append(reinterpret_cast<const char*>(row.data()), row.size_bytes());
    return;
  }
  for (const Number number : row) {
    append(text, +number);
    text += ',';
  }
  text.back() = '\n';
}

template <class Number>
void save_array(const BoxedArray<Number>& array, std::string_view npy_type,
                const std::optional<Frame>& frame, const std::filesystem::path& file) {
  constexpr std::size_t chunk = 1 << 16;
  const ArrayFormat format = array_format(file);
  if (format == ArrayFormat::geotiff) return save_geotiff(array, frame, file);
  if (format == ArrayFormat::asc) return save_asc(array, frame, file);
  OutputFile output(file);
  std::string text = format == ArrayFormat::npy ? npy_header_for(array.shape, npy_type) : "";
  std::vector<Number> line(array.shape.cols);
  for (int row = 0; row < array.shape.rows && array.shape.cols > 0; ++row) {
    array.copy_row(row, std::span(line));
    append_row<Number>(text, line, format);
    if (text.size() < chunk) continue;
    output.write(text);
    text.clear();
  }
  output.write(text);
  output.commit();
}

/// Where the arrays of a field lie.
struct FieldPlace {
  explicit FieldPlace(const Field& field) : shape(field.shape), box{{}, field.shape} {
    if (std::min(shape.rows, shape.cols) >= 0 && std::ssize(field.costs) == shape.area()) return;
    reject(Code::shape_mismatch, "a field of ", fact("shape", shape), " cells cannot have ",
           counted(std::ssize(field.costs), "cost"));
  }
  FieldPlace(const Field& field, const Grid& grid)
      : shape(grid.shape()), box{field.corner, field.shape}, frame(grid.frame()) {
    check_lies_on(field, grid);
  }

  Shape shape;
  CellBox box;
  std::optional<Frame> frame;
};

void save_costs_at(const FieldPlace& place, const Field& field, const std::filesystem::path& file) {
  save_array<double>({place.shape, place.box, field.costs, HUGE_VAL}, "f8", place.frame, file);
}

void save_nearest_at(const FieldPlace& place, const Field& field,
                     const std::filesystem::path& file) {
  if (field.nearest.size() != field.costs.size())
    reject(Code::bad_usage, "the field was made without return_nearest");
  save_array<std::int32_t>({place.shape, place.box, field.nearest, -1}, "i4", place.frame, file);
}

}  // namespace

ArrayFormat array_format(const std::filesystem::path& file) {
  const std::string extension = extension_of(file);
  if (extension == ".npy") return ArrayFormat::npy;
  if (extension == ".csv" || extension == ".txt" || extension.empty()) return ArrayFormat::csv;
  if (extension == ".tif" || extension == ".tiff") return ArrayFormat::geotiff;
  if (extension == ".asc") return ArrayFormat::asc;
  reject(Code::wrong_format, fact("file", text_of_path(file)),
         ": the name must end in .npy or .csv, or for a raster in .tif or .asc");
}

void save_costs(const Field& field, const std::filesystem::path& file) {
  save_costs_at(FieldPlace(field), field, file);
}

void save_nearest(const Field& field, const std::filesystem::path& file) {
  save_nearest_at(FieldPlace(field), field, file);
}

void save_costs(const Field& field, const Grid& grid, const std::filesystem::path& file) {
  save_costs_at({field, grid}, field, file);
}

void save_nearest(const Field& field, const Grid& grid, const std::filesystem::path& file) {
  save_nearest_at({field, grid}, field, file);
}

void save_costs(const RouteTree& tree, const std::filesystem::path& file) {
  save_costs(tree.field(), tree.data().grid, file);
}

void save_nearest(const RouteTree& tree, const std::filesystem::path& file) {
  save_nearest(tree.field(), tree.data().grid, file);
}

void save_directions(const RouteTree& tree, const std::filesystem::path& file) {
  const Grid& grid = tree.data().grid;
  save_array<std::int8_t>({grid.shape(), tree.window(), tree.directions(), RouteTree::no_step},
                          "i1", grid.frame(), file);
}

}  // namespace gridroute
