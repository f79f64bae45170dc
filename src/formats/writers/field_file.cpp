// Writes the arrays of a field as .npy or CSV.
#include <bit>

#include "base/layers.hpp"
#include "formats/text/text.hpp"
#include "formats/writers/output_file.hpp"
#include "gridroute/save.hpp"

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
void write_csv_rows(OutputFile& output, Shape shape, std::span<Number> numbers) {
  constexpr std::size_t chunk = 1 << 16;
  std::string text;
  int col = 0;
  for (const Number number : numbers) {
    append(text, number);
    if (++col == shape.cols) col = 0;
    text += col == 0 ? '\n' : ',';
    if (text.size() < chunk) continue;
    output.write(text);
    text.clear();
  }
  output.write(text);
}

template <class Number>
void save_array(Shape shape, std::span<Number> numbers, std::string_view npy_type,
                const std::filesystem::path& file) {
  const ArrayFormat format = array_format(file);
  OutputFile output(file);
  if (format == ArrayFormat::npy) {
    output.write(npy_header_for(shape, npy_type));
    output.write({reinterpret_cast<const char*>(numbers.data()), numbers.size_bytes()});
  } else {
    write_csv_rows(output, shape, numbers);
  }
  output.commit();
}

}  // namespace

ArrayFormat array_format(const std::filesystem::path& file) {
  const std::string extension = lowered(file.extension().string());
  if (extension == ".npy") return ArrayFormat::npy;
  if (extension == ".csv" || extension == ".txt" || extension.empty()) return ArrayFormat::csv;
  reject(Code::wrong_format, fact("file", file.string()), ": the name must end in .npy or .csv");
}

void save_costs(const Field& field, const std::filesystem::path& file) {
  save_array(field.shape, field.costs, "f8", file);
}

void save_nearest(const Field& field, const std::filesystem::path& file) {
  if (field.nearest.empty()) reject(Code::bad_usage, "the field was made without return_nearest");
  save_array(field.shape, field.nearest, "i4", file);
}

}  // namespace gridroute
