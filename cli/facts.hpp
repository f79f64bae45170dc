// What `info` says about a map, zones or points.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "formats/writers/json_writer.hpp"
#include "gridroute/io.hpp"

namespace gridroute::cli {

/// Facts about a file, kept both as lines for people and as the members of a JSON object.
class Facts {
 public:
  explicit Facts(JsonWriter& json) : json_(json) {}

  JsonWriter& json() { return json_; }
  const std::string& text() const { return text_; }

  template <class... Parts>
  void line(std::string_view label, const Parts&... parts) {
    constexpr std::size_t label_width = 10;
    text_ += concat(label, std::string(label_width - label.size(), ' '), parts..., '\n');
  }

  void add_kind(std::string_view content, std::optional<Format> format) {
    json_.key("content").value(content);
    if (format) json_.key("format").value(name_of(*format));
    line("Read as", content, format ? concat(", format ", name_of(*format)) : "");
  }

  void add_warnings(std::span<const std::string> warnings) {
    json_.key("warnings").array(warnings, [&](const std::string& text) { json_.value(text); });
  }

 private:
  JsonWriter& json_;
  std::string text_;
};

void describe_map(const Map& map, Facts& facts);
void describe_zones(std::span<const Zone> zones, Facts& facts);
void describe_points(const Points& points, Facts& facts);

}  // namespace gridroute::cli
