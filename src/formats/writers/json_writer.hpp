#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include "base/layers.hpp"

namespace gridroute::formats {

/// Appends JSON to a string as it goes: building a tree first would take longer than a short query.
/// The text is all ASCII, so that users' text cannot reach a terminal as a control code.
class JsonWriter {
 public:
  explicit JsonWriter(std::string& text) : text_(text) {}

  /// Names the next value. `name` needs no escapes.
  JsonWriter& key(std::string_view name);

  /// Bytes that are not UTF-8 become U+FFFD.
  void value(std::string_view text);
  /// The fewest digits that read back as the same number; null if it is not finite.
  void value(double number);
  template <std::integral Integer>
  void value(Integer number) {
    begin_value();
    if constexpr (std::same_as<Integer, bool>) {
      text_ += number ? "true" : "false";
    } else {
      append(text_, number);
    }
  }
  /// Each is an array of its two numbers.
  void value(Cell cell);
  void value(Shape shape) { value(Cell{shape.rows, shape.cols}); }
  void value(Position position);
  void null();

  /// `write` adds the members, or the items.
  template <class Write>
  void object(Write write) {
    nest('{', write, '}');
  }
  template <class Write>
  void array(Write write) {
    nest('[', write, ']');
  }
  /// An array for which `write` is called with each of `items`.
  template <class Items, class Write>
  void array(const Items& items, Write write) {
    array([&] {
      for (const auto& item : items) write(item);
    });
  }

 private:
  void begin_value();

  template <class Write>
  void nest(char open, Write write, char close) {
    begin_value();
    text_ += open;
    needs_comma_ = false;
    write();
    text_ += close;
    needs_comma_ = true;
  }

  std::string& text_;
  bool needs_comma_ = false;
};

/// An object on a line of its own. `write` adds its members to the `JsonWriter` that it is given.
template <class Write>
std::string json_line(Write write) {
  std::string text;
  JsonWriter json(text);
  json.object([&] { write(json); });
  return text += '\n';
}

}  // namespace gridroute::formats
