#include "formats/rasters/number_grid.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/byte_match.hpp"
#include "formats/rasters/walls.hpp"

namespace gridroute::formats {
namespace {

BitGrid with_axes_swapped(const BitGrid& bits) {
  BitGrid swapped({bits.shape().cols, bits.shape().rows});
  for (int row = 0; row < bits.shape().rows; ++row) {
    for (int word = 0; word < bits.row_words(); ++word) {
      for_each_bit(bits.row(row)[word],
                   [&](int bit) { swapped.set({word * word_bits + bit, row}); });
    }
  }
  return swapped;
}

bool fits_float(double number) {
  if (!std::isfinite(number)) return true;
  return std::abs(number) <= std::numeric_limits<float>::max() &&
         static_cast<float>(number) == number;
}

/// The first `count` of `narrow`, with room for the rest.
Buffer<double> widened(const Buffer<float>& narrow, std::size_t count) {
  Buffer<double> wide(narrow.size());
  std::copy_n(narrow.data(), count, wide.data());
  return wide;
}

Map with_warnings_of(NumberRows& rows, Map map) {
  rows.finish();
  Map warned{std::move(map.grid)};
  add_warnings(warned, rows.warnings);
  add_warnings(warned, map.diagnostics);
  return warned;
}

}  // namespace

template <class Number>
void NumberWalls::set_row(int row, std::span<const Number> numbers) {
  constexpr char free = 1;
  constexpr char unknown = 2;
  const auto is_wall = [](Number number) { return number != 0 && !std::isnan(number); };
  if (!wall_) {
    const auto first = std::ranges::find_if(numbers, is_wall);
    if (first != numbers.end()) wall_ = *first;
  }
  const auto usual = static_cast<Number>(wall_.value_or(0));
  char* const kinds = kinds_.data();
  char varied = 0;
  for (std::size_t col = 0; col < numbers.size(); ++col) {
    const Number number = numbers[col];
    kinds[col] = static_cast<char>((number == 0) * free + std::isnan(number) * unknown);
    varied |= static_cast<char>(is_wall(number) & (number != usual));
  }
  varied_ = varied_ || varied != 0;
  pack_matches(kinds_, free, floor_.row(row));
  if (kinds_.find(unknown) == std::string::npos) return;
  if (!unknown_) unknown_.emplace(floor_.shape());
  pack_matches(kinds_, unknown, unknown_->row(row));
}

template void NumberWalls::set_row(int, std::span<const std::uint8_t>);
template void NumberWalls::set_row(int, std::span<const double>);

void NumberWalls::transpose() {
  floor_ = with_axes_swapped(floor_);
  if (unknown_) unknown_ = with_axes_swapped(*unknown_);
}

Map NumberWalls::finish(const Source& source, std::optional<Frame> frame) && {
  Map map{grid_with_unknown(std::move(floor_), std::move(unknown_), std::move(frame))};
  if (varied_) {
    add_warning(map, source.warning("holds several numbers other than 0, and each is read as a "
                                    "wall; if they are costs, give the file ",
                                    OptionName::costs));
  }
  return map;
}

Map walls_from(const Source& source, NumberRows&& rows) {
  NumberWalls walls(rows.shape);
  Buffer<double> numbers(rows.shape.cols);
  for (int row = 0; row < rows.shape.rows; ++row) {
    rows.read_row(numbers.span());
    walls.set_row<double>(row, numbers.span());
  }
  return with_warnings_of(rows, std::move(walls).finish(source, rows.frame));
}

Map costs_from(const Source& source, NumberRows&& rows) {
  Costs::Values values = Buffer<float>(rows.shape.area());
  Buffer<double> numbers(rows.shape.cols);
  for (int row = 0; row < rows.shape.rows; ++row) {
    rows.read_row(numbers.span());
    const std::size_t done = rows.shape.index_of({row, 0});
    const auto* const narrow = std::get_if<Buffer<float>>(&values);
    if (narrow != nullptr && !std::ranges::all_of(numbers.span(), fits_float))
      values = widened(*narrow, done);
    std::visit([&](auto& typed) { std::ranges::copy(numbers.span(), &typed[done]); }, values);
  }
  return with_warnings_of(rows, costs_from(source, rows.shape, std::move(values), rows.frame));
}

Map costs_from(const Source& source, Shape shape, Costs::Values values,
               std::optional<Frame> frame) {
  return {source.blame([&] {
    return make_grid({.shape = shape,
                      .costs = std::make_shared<const Costs>(shape, std::move(values)),
                      .frame = std::move(frame)});
  })};
}

}  // namespace gridroute::formats
