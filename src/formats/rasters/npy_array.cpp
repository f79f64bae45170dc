#include "formats/rasters/npy_array.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <limits>

#include "formats/rasters/npy_header.hpp"
#include "formats/rasters/number_grid.hpp"
#include "formats/rasters/number_walls.hpp"
#include "formats/size_checks.hpp"

namespace gridroute::formats {
namespace {

/// A 16-bit float: a sign, 5 bits of exponent and 10 of fraction.
struct HalfFloat {
  std::uint16_t bits;

  explicit operator double() const {
    const int exponent = bits >> 10 & 31;
    const int fraction = bits & 1023;
    double size =
        exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
    if (exponent == 31) size = fraction == 0 ? HUGE_VAL : std::numeric_limits<double>::quiet_NaN();
    return bits >> 15 != 0 ? -size : size;
  }
};

template <class Item, class Number>
void convert_items(const char* bytes, std::span<Number> numbers) {
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    Item item;
    std::memcpy(&item, bytes + i * sizeof item, sizeof item);
    numbers[i] = static_cast<Number>(static_cast<double>(item));
  }
}

template <class Number>
auto converter_for(const NpyHeader& header) {
  const bool is_signed = header.kind == 'i';
  switch (header.item_size) {
    case 1:
      return is_signed ? convert_items<std::int8_t, Number> : convert_items<std::uint8_t, Number>;
    case 2:
      if (header.kind == 'f') return &convert_items<HalfFloat, Number>;
      return is_signed ? convert_items<std::int16_t, Number> : convert_items<std::uint16_t, Number>;
    case 4:
      if (header.kind == 'f') return &convert_items<float, Number>;
      return is_signed ? convert_items<std::int32_t, Number> : convert_items<std::uint32_t, Number>;
    default:
      if (header.kind == 'f') return &convert_items<double, Number>;
      return is_signed ? convert_items<std::int64_t, Number> : convert_items<std::uint64_t, Number>;
  }
}

class NpyItems {
 public:
  explicit NpyItems(const Source& source) : source_(source), header_(read_npy_header(source)) {}

  const NpyHeader& header() const { return header_; }
  Shape shape() const {
    return checked_shape(source_, static_cast<double>(header_.rows),
                         static_cast<double>(header_.cols));
  }

  /// With rows and columns swapped in Fortran order.
  Shape stored_shape() const {
    return header_.fortran_order ? Shape{shape().cols, shape().rows} : shape();
  }

  /// Reads items in the file's order, from number `first` on. Bytes are only read from bytes.
  template <class Number>
  void read(std::size_t first, std::span<Number> numbers) const {
    if constexpr (std::is_floating_point_v<Number>) {
      if (header_.kind != 'f' || header_.item_size != sizeof(Number))
        return convert(first, numbers);
    }
    read_bytes(first, {reinterpret_cast<char*>(numbers.data()), numbers.size_bytes()});
  }

  /// Reads the whole array, row by row.
  template <class Number>
  void read_all(std::span<Number> numbers) const {
    if (!header_.fortran_order) return read(0, numbers);
    // A band of columns fills a cache line of each row.
    const auto [rows, cols] = std::pair(header_.rows, header_.cols);
    const std::size_t widest = std::min(64 / sizeof(Number), cols);
    Buffer<Number> band(widest * rows);
    for (std::size_t first = 0; first < cols; first += widest) {
      const std::size_t width = std::min(widest, cols - first);
      read(first * rows, band.span().first(width * rows));
      for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t i = 0; i < width; ++i)
          numbers[row * cols + first + i] = band[i * rows + row];
      }
    }
  }

 private:
  void read_bytes(std::size_t first, std::span<char> bytes) const {
    const std::size_t size = header_.item_size;
    source_.copy(header_.offset + first * size, bytes);
    if (header_.byte_order == std::endian::native) return;
    for (std::size_t at = 0; at < bytes.size(); at += size)
      std::ranges::reverse(bytes.subspan(at, size));
  }

  template <class Number>
  void convert(std::size_t first, std::span<Number> numbers) const {
    std::array<char, 1 << 16> bytes;
    const std::size_t step = bytes.size() / header_.item_size;
    for (std::size_t done = 0; done < numbers.size(); done += step) {
      const std::size_t count = std::min(step, numbers.size() - done);
      read_bytes(first + done, std::span(bytes).first(count * header_.item_size));
      converter_for<Number>(header_)(bytes.data(), numbers.subspan(done, count));
    }
  }

  const Source& source_;
  NpyHeader header_;
};

class NpyLines final : public NumberRows {
 public:
  explicit NpyLines(const Source& source) : items_(source) {
    shape = items_.stored_shape();
    is_transposed = items_.header().fortran_order;
  }

  void read_row(std::span<double> numbers) override {
    items_.read(shape.index_of({row_++, 0}), numbers);
  }

 private:
  NpyItems items_;
  int row_ = 0;
};

template <class Number>
std::optional<Grid> npy_walls_as(const NpyItems& items) {
  const Shape stored = items.stored_shape();
  NumberWalls walls(stored);
  Buffer<Number> numbers(stored.cols);
  for (int row = 0; row < stored.rows; ++row) {
    items.read(stored.index_of({row, 0}), numbers.span());
    if (!walls.set_row<Number>(row, numbers.span())) return std::nullopt;
  }
  if (items.header().fortran_order) walls.transpose();
  return std::move(walls).finish();
}

template <class Cost>
Costs::Values npy_costs_as(const NpyItems& items) {
  Buffer<Cost> costs(items.shape().area());
  items.read_all(costs.span());
  return costs;
}

}  // namespace

std::unique_ptr<NumberRows> open_npy_lines(const Source& source) {
  return std::make_unique<NpyLines>(source);
}

Map read_npy_grid(const Source& source, const Meanings& meanings) {
  const NpyItems items(source);
  const NpyHeader& header = items.header();
  if (meanings.legend.empty() && meanings.numbers != Numbers::walls) {
    const bool narrow = header.item_size <= (header.kind == 'f' ? 4U : 2U);
    return map_of_values(source, items.shape(), meanings.numbers,
                         narrow ? npy_costs_as<float>(items) : npy_costs_as<double>(items));
  }
  if (meanings.legend.empty()) {
    const std::optional<Grid> walls =
        header.item_size == 1 ? npy_walls_as<std::uint8_t>(items) : npy_walls_as<double>(items);
    if (walls) return {*walls};
  }
  return paint_numbers(source, NpyLines(source), meanings);
}

Points read_npy_points(const Source& source, const PointsOptions& options) {
  const NpyItems items(source);
  const auto [rows, cols] = std::pair(items.header().rows, items.header().cols);
  if (options.id)
    source.fail(Code::bad_value, about(OptionName::id),
                "an array has no header, so no column is called ",
                quoted_fact("value", *options.id));
  if (cols != 2 && cols != 3) {
    source.fail("points need one row each and 2 or 3 columns, but the array is ", rows, 'x', cols);
  }
  if (rows == 0) source.fail("there are no points");
  std::vector<double> coordinates(rows * cols);
  items.read_all<double>(coordinates);
  const Space space = cols == 3 ? Space::volume : Space::plane;
  return source.blame([&] { return Points(std::move(coordinates), space); });
}

}  // namespace gridroute::formats
