// Reads an end of a trip as it is typed.
#include <algorithm>
#include <cmath>

#include "base/layers.hpp"
#include "formats/tables/records.hpp"
#include "formats/text/text.hpp"
#include "gridroute/io.hpp"
#include "points/points_data.hpp"

namespace gridroute {

using namespace formats;

namespace {

std::optional<int> axis_named(Space space, std::string_view name) {
  if (space == Space::globe) {
    if (std::ranges::count(latitude_names, name) > 0) return 0;
    if (std::ranges::count(longitude_names, name) > 0) return 1;
    return std::nullopt;
  }
  const std::size_t axis = std::string_view("xyz").substr(0, coordinates_in(space)).find(name);
  return name.size() == 1 && axis < 3 ? std::optional(static_cast<int>(axis)) : std::nullopt;
}

Bound parse_bound(Space space, std::string_view text, std::size_t sign_at) {
  const std::size_t value_at = std::min(text.find_first_not_of("<>=", sign_at), text.size());
  const std::string_view sign = text.substr(sign_at, value_at - sign_at);
  const auto axis = axis_named(space, lowered(trimmed(text.substr(0, sign_at))));
  const auto value = to_number(trimmed(text.substr(value_at)));
  if (axis && value && std::isfinite(*value)) {
    const Bound open;
    if (sign == ">=") return {*axis, *value, open.high};
    if (sign == "<=") return {*axis, open.low, *value};
    if (sign == ">") return {*axis, std::nextafter(*value, open.high), open.high};
    if (sign == "<") return {*axis, open.low, std::nextafter(*value, open.low)};
    if (sign == "=" || sign == "==") return {*axis, *value, *value};
  }
  reject(quoted_fact("value", text), " is no bound on these points; write one like ",
         space == Space::globe ? "'lat>=60'" : "'y>=200'");
}

std::optional<Point> parse_position(Space space, std::string_view text) {
  Vector<3> position{};
  const std::vector<std::string_view> words = split(text, ",");
  for (std::size_t axis = 0; axis < words.size(); ++axis) {
    const auto number = to_number(trimmed(words[axis]));
    if (!number) return std::nullopt;
    position.at(std::min<std::size_t>(axis, 2)) = *number;
  }
  if (words.size() != coordinates_in(space)) {
    reject("the position ", quoted_fact("value", text), " has ",
           counted(std::ssize(words), "coordinate"), ", but the points have ",
           coordinates_in(space));
  }
  return Point{position[0], position[1], position[2]};
}

}  // namespace

Place parse_place(const Points& points, std::string_view text) {
  text = trimmed(text);
  if (text.find(',') != std::string_view::npos) {
    if (const auto position = parse_position(points.space(), text)) return *position;
  }
  const std::size_t sign_at = text.find_first_of("<>=");
  if (sign_at != std::string_view::npos && std::ranges::count(points.ids(), text) == 0) {
    return parse_bound(points.space(), text, sign_at);
  }
  if (!points.ids().empty()) return std::string(text);
  const auto row = to_integer(text);
  if (!row || *row < 0) {
    reject("the points have no ids, so ", quoted_fact("value", text),
           " must be a row number from 0, or a position such as 3,4");
  }
  return static_cast<std::size_t>(*row);
}

}  // namespace gridroute
