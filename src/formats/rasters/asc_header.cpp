#include "formats/rasters/asc_header.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "formats/size_checks.hpp"
#include "formats/text/text.hpp"
#include "grid/frames/placement.hpp"

namespace gridroute::formats {
namespace {

bool is_grass_key(std::string_view key) {
  constexpr std::array<std::string_view, 9> keys{"north", "south", "east", "west",      "rows",
                                                 "cols",  "null",  "type", "multiplier"};
  return std::ranges::count(keys, key) > 0;
}

/// Also as GRASS writes an angle, such as 37:12:30N.
std::optional<double> to_header_number(std::string_view text) {
  if (const auto number = to_number_with_comma(text)) return number;
  if (text.empty() || !is_one_of("NSEW", text.back())) return std::nullopt;
  double degrees = 0;
  double unit = is_one_of("SW", text.back()) ? -1 : 1;
  for (const std::string_view part : split(text.substr(0, text.size() - 1), ":")) {
    const auto number = to_number(part);
    if (!number) return std::nullopt;
    degrees += *number / unit;
    unit *= 60;
  }
  return degrees;
}

}  // namespace

bool is_asc_key(std::string_view key) {
  constexpr std::array<std::string_view, 10> keys{
      "ncols",     "nrows",    "xllcorner", "yllcorner", "xllcenter",
      "yllcenter", "cellsize", "dx",        "dy",        "nodata_value"};
  return std::ranges::count(keys, key) > 0;
}

bool is_asc_null(std::string_view word) { return word.size() == 4 && lowered(word) == "null"; }

void AscHeader::add(std::size_t number, std::string_view word, std::string_view& rest) {
  const std::size_t colon = word.find(':');
  const bool has_colon = colon != std::string_view::npos;
  const std::string key = lowered(word.substr(0, colon));
  if (values_.empty()) is_of_grass_ = has_colon;
  if (has_colon != is_of_grass_ || !(is_of_grass_ ? is_grass_key(key) : is_asc_key(key)))
    source_.fail_at(number, quote(word), " is no key of an .asc header");
  const std::string_view value =
      has_colon && colon + 1 < word.size() ? word.substr(colon + 1) : take_word(rest);
  if (key == "type") return;
  const bool is_no_data = key == "nodata_value" || key == "null";
  if (is_no_data) no_data_has_decimals = value.find_first_of(".,") != std::string_view::npos;
  const auto given = is_no_data && (is_asc_null(value) || value == "*")
                         ? std::numeric_limits<float>::lowest()
                         : to_header_number(value);
  if (!given) source_.fail_at(number, key, " must be a number, not ", quote(value));
  if (!values_.emplace(key, *given).second) source_.fail_at(number, key, " is given twice");
}

std::optional<double> AscHeader::find(const std::string& key) const {
  const auto found = values_.find(key);
  return found == values_.end() ? std::nullopt : std::optional(found->second);
}

double AscHeader::need(const std::string& key) const {
  if (const auto value = find(key)) return *value;
  source_.fail("the header has no ", key);
}

Shape AscHeader::shape() const {
  const double cols = need(is_of_grass_ ? "cols" : "ncols");
  return checked_shape(source_, need(is_of_grass_ ? "rows" : "nrows"), cols);
}

double AscHeader::no_data() const {
  return is_of_grass_ ? find("null").value_or(std::numeric_limits<double>::quiet_NaN())
                      : find("nodata_value").value_or(-9999);
}

Frame AscHeader::frame() const {
  Frame frame;
  double height = 0;
  if (is_of_grass_) {
    frame.origin = {need("west"), need("south")};
    frame.resolution = (need("east") - need("west")) / need("cols");
    height = (need("north") - need("south")) / need("rows");
  } else {
    const bool has_two_sides = find("dx") || find("dy");
    frame.resolution = need(has_two_sides ? "dx" : "cellsize");
    height = need(has_two_sides ? "dy" : "cellsize");
    const auto corner = [&](char axis, double side) {
      const auto centre = find(concat(axis, "llcenter"));
      return centre ? *centre - side / 2 : need(concat(axis, "llcorner"));
    };
    frame.origin = {corner('x', frame.resolution), corner('y', height)};
  }
  if (height != frame.resolution) frame.y_resolution = height;
  source_.blame([&] { check_frame(frame); });
  return frame;
}

}  // namespace gridroute::formats
