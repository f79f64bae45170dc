#include "gridroute/parse.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/layers.hpp"
#include "formats/text/text.hpp"
#include "gridroute/layout.hpp"

namespace gridroute {

using namespace formats;

double parse_number(std::string_view text) {
  const auto number = to_number(trimmed(text));
  if (!number || std::isnan(*number)) reject(quoted_fact("value", text), " is not a number");
  return *number;
}

std::int64_t parse_integer(std::string_view text, std::int64_t low, std::int64_t high) {
  const auto number = to_integer(trimmed(text));
  if (!number || *number < low || *number > high) {
    reject(quoted_fact("value", text), " is not a whole number from ", low, " to ", high);
  }
  return *number;
}

double parse_grade(std::string_view text) {
  const std::optional<double> grade = to_grade(text);
  if (!grade) reject(quoted_fact("value", text), " is no grade; write it as 25% or as 0.25");
  return *grade;
}

Shape parse_shape(std::string_view text) {
  const auto sides = split(text, "xX");
  if (sides.size() != 2)
    reject(quoted_fact("value", text), " is no size; write ROWSxCOLS, such as 30x40");
  return {static_cast<int>(parse_integer(sides[0], 1, max_side)),
          static_cast<int>(parse_integer(sides[1], 1, max_side))};
}

std::array<double, 2> parse_end(std::string_view text) {
  const auto numbers = split(text, ",");
  if (numbers.size() != 2 || std::ranges::count(text, ',') != 1) {
    reject(quoted_fact("value", text), " is no position; write ROW,COL, such as 3,4, or with ",
           OptionName::world, " X,Y");
  }
  return {parse_number(numbers[0]), parse_number(numbers[1])};
}

char parse_separator(std::string_view text) {
  const std::string word = lowered(text);
  if (word == "space") return ' ';
  if (word == "tab" || word == "\\t") return '\t';
  if (word == "none") return Layout::no_separator;
  if (text.size() != 1 || is_digit(text[0]) || is_one_of("\"\r\n", text[0]) ||
      static_cast<unsigned char>(text[0]) > '~') {
    reject(about(OptionName::separator), quoted_fact("value", text),
           " is no separator; write one character such as ';', or space, tab or none");
  }
  return text[0];
}

double parse_reach(std::string_view text, Space space) {
  struct Unit {
    std::string_view name;
    double metres;
  };
  constexpr std::array<Unit, 4> units{{{"km", 1000}, {"nmi", 1852}, {"mi", 1609.344}, {"m", 1}}};
  const std::string lower = lowered(trimmed(text));
  if (const auto plain = to_number(lower)) return *plain;
  for (const auto& [name, metres] : units) {
    if (!lower.ends_with(name)) continue;
    const auto number = to_number(trimmed({lower.data(), lower.size() - name.size()}));
    if (!number) continue;
    if (space == Space::globe) return name == "km" ? *number : *number * metres / 1000;
    reject("only latitudes and longitudes have a unit; write ", *number, " in the points' own");
  }
  reject(quoted_fact("value", text), " is not a number",
         space == Space::globe ? " of km, m, mi or nmi" : "");
}

}  // namespace gridroute
