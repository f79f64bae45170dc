#include "formats/writers/json_writer.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

namespace gridroute::formats {

void JsonWriter::begin_value() {
  if (needs_comma_) text_ += ',';
  needs_comma_ = true;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  begin_value();
  text_.append(1, '"').append(name).append("\":");
  needs_comma_ = false;
  return *this;
}

void JsonWriter::value(std::string_view text) {
  begin_value();
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::ranges::all_of(text, is_plain)) {
    text_.append(1, '"').append(text).append(1, '"');
  } else {
    text_ += nlohmann::json(text).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
  }
}

void JsonWriter::value(double number) {
  if (std::isfinite(number)) {
    begin_value();
    append(text_, number);
  } else {
    null();
  }
}

void JsonWriter::value(Cell cell) {
  array([&] {
    value(cell.row);
    value(cell.col);
  });
}

void JsonWriter::value(Position position) {
  if (std::isfinite(position.x) && std::isfinite(position.y)) {
    array([&] { append(text_, position); });
  } else {
    null();
  }
}

void JsonWriter::null() {
  begin_value();
  text_ += "null";
}

}  // namespace gridroute::formats
