#pragma once

#include <string>
#include <string_view>

#include "formats/writers/json_writer.hpp"

namespace gridroute::formats {

/// `properties` adds the members of an object, and `coordinates` a value.
template <class Properties, class Coordinates>
void write_feature(JsonWriter& json, std::string_view type, Properties properties,
                   Coordinates coordinates) {
  json.object([&] {
    json.key("type").value("Feature");
    json.key("properties").object(properties);
    json.key("geometry").object([&] {
      json.key("type").value(type);
      json.key("coordinates");
      coordinates();
    });
  });
}

/// A LineString, or of several `lines` a MultiLineString. `write` adds one of their positions.
template <class Lines, class Properties, class Write>
void write_line_feature(JsonWriter& json, const Lines& lines, Properties properties, Write write) {
  const auto write_line = [&](const auto& line) { json.array(line, write); };
  if (lines.size() == 1) {
    write_feature(json, "LineString", properties, [&] { write_line(lines[0]); });
  } else {
    write_feature(json, "MultiLineString", properties, [&] { json.array(lines, write_line); });
  }
}

/// `write` adds the features to the `JsonWriter` that it is given.
template <class Write>
std::string feature_collection(Write write) {
  return json_line([&](JsonWriter& json) {
    json.key("type").value("FeatureCollection");
    json.key("features").array([&] { write(json); });
  });
}

}  // namespace gridroute::formats
