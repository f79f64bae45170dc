#include "values.hpp"

#include <cmath>

#include "base/message.hpp"
#include "formats/text.hpp"

namespace gridroute::cli {

double parse_number(std::string_view text) {
  const auto number = to_number(trimmed(text));
  if (!number || std::isnan(*number)) reject(quote(text), " is not a number");
  return *number;
}

std::int64_t parse_integer(std::string_view text, std::int64_t low, std::int64_t high) {
  const auto number = to_integer(trimmed(text));
  if (!number || *number < low || *number > high) {
    reject(quote(text), " is not a whole number from ", low, " to ", high);
  }
  return *number;
}

Shape parse_shape(std::string_view text) {
  const auto sides = split(text, "xX");
  if (sides.size() != 2) reject(quote(text), " is no size; write ROWSxCOLS, such as 30x40");
  return {static_cast<int>(parse_integer(sides[0], 1, max_side)),
          static_cast<int>(parse_integer(sides[1], 1, max_side))};
}

Cell parse_cell(std::string_view text) {
  const auto numbers = split(text, ",");
  if (numbers.size() != 2) reject(quote(text), " is no cell; write ROW,COL, such as 3,4");
  return {static_cast<int>(parse_integer(numbers[0], -max_side, max_side)),
          static_cast<int>(parse_integer(numbers[1], -max_side, max_side))};
}

}  // namespace gridroute::cli
