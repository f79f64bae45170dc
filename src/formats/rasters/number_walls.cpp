#include "formats/rasters/number_walls.hpp"

#include <algorithm>
#include <cmath>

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

}  // namespace

template <class Number>
bool NumberWalls::set_row(int row, std::span<const Number> numbers) {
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
  if (varied != 0) return false;
  pack_matches(kinds_, free, floor_.row(row));
  if (kinds_.find(unknown) == std::string::npos) return true;
  if (!unknown_) unknown_.emplace(floor_.shape());
  pack_matches(kinds_, unknown, unknown_->row(row));
  return true;
}

template bool NumberWalls::set_row(int, std::span<const std::uint8_t>);
template bool NumberWalls::set_row(int, std::span<const double>);

void NumberWalls::transpose() {
  floor_ = with_axes_swapped(floor_);
  if (unknown_) unknown_ = with_axes_swapped(*unknown_);
}

Grid NumberWalls::finish() && {
  return grid_with_unknown(std::move(floor_), std::move(unknown_), {});
}

}  // namespace gridroute::formats
