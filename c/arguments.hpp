// Checks what a caller gives, and turns plain values into their C++ types. In each function, `name`
// is what an error calls the argument.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "errors.hpp"
#include "gridroute/rule.hpp"

namespace gridroute::c {

void check_array(const void* items, std::size_t count, std::size_t item_size,
                 std::string_view name);

template <class Item>
std::span<const Item> span_from(const Item* items, std::size_t count, std::string_view name) {
  check_array(static_cast<const void*>(items), count, sizeof(Item), name);
  return {items, count};
}

/// What `convert` makes of each item.
template <class Item, class Convert>
auto list_from(const Item* items, std::size_t count, std::string_view name, Convert convert) {
  const std::span given = span_from(items, count, name);
  std::vector<std::invoke_result_t<Convert, const Item&>> list;
  list.reserve(count);
  for (const Item& item : given) list.push_back(convert(item));
  return list;
}

template <class Item>
const Item& required(const Item* item, std::string_view name) {
  if (item == nullptr) reject_null(name);
  return *item;
}

[[noreturn]] void reject_size(std::string_view name, std::size_t given, std::size_t wanted);

/// A struct that begins with its size, or for null the defaults. Once a release adds a member, this
/// must also take each earlier size, and leave the rest zero. The new member must begin past the
/// old size, and not in its padding.
template <class Options>
Options options_from(const Options* given, std::string_view name) {
  if (given == nullptr) return {};
  if (given->size != sizeof(Options)) reject_size(name, given->size, sizeof(Options));
  return *given;
}

template <class Options>
Options required_options(const Options* given, std::string_view name) {
  return options_from(&required(given, name), name);
}

[[noreturn]] void reject_number(std::string_view name, std::int32_t number);

/// For a C enumeration that has the numbers of the C++ one.
template <class Value>
Value enum_from(std::int32_t number, std::string_view name) {
  for (const OptionWord<Value>& entry : option_words<Value>()) {
    if (static_cast<std::int32_t>(entry.value) == number) return entry.value;
  }
  reject_number(name, number);
}

bool bool_from(gr_bool value, std::string_view name);
std::optional<double> optional_from(gr_optional number, std::string_view name);
Units units_from(gr_units units);
Headings headings_from(gr_headings bits, std::string_view name);

inline Cell cell_from(gr_cell cell) { return {cell.row, cell.col}; }
inline Shape shape_from(gr_shape shape) { return {shape.rows, shape.cols}; }
inline std::vector<Cell> cells_from(const gr_cell* cells, std::size_t count,
                                    std::string_view name) {
  return list_from(cells, count, name, cell_from);
}
inline std::string text_from(const char* text) { return text == nullptr ? "" : text; }

}  // namespace gridroute::c
