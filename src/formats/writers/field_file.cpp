// Writes the arrays of a field as .npy or CSV.
#include <algorithm>
#include <bit>
#include <cmath>
#include <vector>

#include "base/layers.hpp"
#include "formats/text/text.hpp"
#include "formats/writers/output_file.hpp"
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

/// An array of which only a box is given, and whose other entries are all alike.
template <class Number>
struct BoxedArray {
  Shape shape;
  CellBox box;
  std::span<const Number> numbers;
  Number elsewhere;
};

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
                const std::filesystem::path& file) {
  constexpr std::size_t chunk = 1 << 16;
  const ArrayFormat format = array_format(file);
  const auto [corner, shape] = array.box;
  OutputFile output(file);
  std::string text = format == ArrayFormat::npy ? npy_header_for(array.shape, npy_type) : "";
  std::vector<Number> line;
  for (int row = 0; row < array.shape.rows && array.shape.cols > 0; ++row) {
    line.assign(array.shape.cols, array.elsewhere);
    if (const Cell first{row - corner.row, 0}; shape.contains(first))
      std::ranges::copy(array.numbers.subspan(shape.index_of(first), shape.cols),
                        &line[corner.col]);
    append_row<Number>(text, line, format);
    if (text.size() < chunk) continue;
    output.write(text);
    text.clear();
  }
  output.write(text);
  output.commit();
}

void save_costs_within(const Field& field, Shape shape, Cell corner,
                       const std::filesystem::path& file) {
  save_array<double>({shape, {corner, field.shape}, field.costs, HUGE_VAL}, "f8", file);
}

void save_nearest_within(const Field& field, Shape shape, Cell corner,
                         const std::filesystem::path& file) {
  if (field.nearest.size() != field.costs.size())
    reject(Code::bad_usage, "the field was made without return_nearest");
  save_array<std::int32_t>({shape, {corner, field.shape}, field.nearest, -1}, "i4", file);
}

}  // namespace

ArrayFormat array_format(const std::filesystem::path& file) {
  const std::string extension = lowered(file.extension().string());
  if (extension == ".npy") return ArrayFormat::npy;
  if (extension == ".csv" || extension == ".txt" || extension.empty()) return ArrayFormat::csv;
  reject(Code::wrong_format, fact("file", file.string()), ": the name must end in .npy or .csv");
}

void save_costs(const Field& field, const std::filesystem::path& file) {
  save_costs_within(field, field.shape, {}, file);
}

void save_nearest(const Field& field, const std::filesystem::path& file) {
  save_nearest_within(field, field.shape, {}, file);
}

void save_costs(const RouteTree& tree, const std::filesystem::path& file) {
  save_costs_within(tree.field(), tree.data().grid.shape(), tree.window().corner, file);
}

void save_nearest(const RouteTree& tree, const std::filesystem::path& file) {
  save_nearest_within(tree.field(), tree.data().grid.shape(), tree.window().corner, file);
}

void save_directions(const RouteTree& tree, const std::filesystem::path& file) {
  save_array<std::int8_t>(
      {tree.data().grid.shape(), tree.window(), tree.directions(), RouteTree::no_step}, "i1", file);
}

}  // namespace gridroute
