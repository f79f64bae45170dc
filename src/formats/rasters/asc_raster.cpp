#include "formats/rasters/asc_raster.hpp"

#include <cmath>
#include <limits>

#include "formats/size_checks.hpp"

namespace gridroute::formats {
namespace {

constexpr double largest_asc_float = std::numeric_limits<float>::max();

}  // namespace

AscRaster::AscRaster(const Source& source)
    : source_(source), lines_(source.text()), header_(source) {
  std::string_view word = next_word();
  for (; !word.empty() && !to_cell(word); word = next_word())
    header_.add(lines_.number(), word, line_);
  if (!word.empty()) line_ = {word.begin(), line_.end()};
  shape = header_.shape();
  frame = header_.frame();
  no_data_ = header_.no_data();
  multiplier_ = header_.multiplier();
  if (!std::isnan(no_data_)) no_data_mark = no_data_;
  if (!word.empty()) cells_ = {word.begin(), source.text().end()};
  if (header_.no_data_has_decimals || no_data_ < std::numeric_limits<std::int32_t>::min() ||
      no_data_ > std::numeric_limits<std::int32_t>::max())
    holds_floats_ = true;
  if (shape.area() > std::ssize(source.text()) / 2) fail_as_too_short(source, shape, "cells");
}

std::optional<double> AscRaster::to_cell(std::string_view word) const {
  if (const auto number = to_number_with_comma(word)) return number;
  const bool is_null = is_asc_null(word) || (word == "*" && header_.is_of_grass());
  return is_null ? std::optional(std::numeric_limits<double>::quiet_NaN()) : std::nullopt;
}

std::string_view AscRaster::next_word() {
  const std::string_view word = take_word(line_);
  if (!word.empty()) return word;
  line_ = lines_.next_content().value_or("");
  return take_word(line_);
}

bool AscRaster::holds_floats() {
  if (!holds_floats_) holds_floats_ = cells_.find_first_of(".,eE") != std::string_view::npos;
  return *holds_floats_;
}

bool AscRaster::is_no_data(double number) {
  if (number == no_data_) return true;
  // The header and the cells may round the lowest float to different numbers of digits.
  if (std::abs(number) > 1e38) return std::abs(number / no_data_ - 1) < 1e-5;
  return std::abs(no_data_) <= largest_asc_float &&
         static_cast<float>(number) == static_cast<float>(no_data_) && holds_floats();
}

void AscRaster::read_row(std::span<double> numbers) {
  for (int col = 0; col < shape.cols; ++col) {
    const std::string_view word = next_word();
    auto number = to_number(word);
    if (!number) number = to_cell(word);
    if (word.empty()) {
      source_.fail("the header promises ", shape, " cells, but the file ends after ",
                   shape.index_of({row_, col}));
    }
    if (!number)
      source_.fail_at(lines_.number(), "cell ", fact("cell", Cell{row_, col}),
                      " must be a number, not ", quote(word));
    numbers[col] =
        is_no_data(*number) ? std::numeric_limits<double>::quiet_NaN() : *number * multiplier_;
  }
  ++row_;
}

void AscRaster::finish() {
  if (!next_word().empty()) {
    source_.fail_at(lines_.number(), "the header promises ", shape, " cells, but there are more");
  }
}

}  // namespace gridroute::formats
