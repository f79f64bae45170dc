// Numbers, text and arrays, to and from Python. Each `_from` raises TypeError for the wrong kind of
// object; `what` is what its message calls the object.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>
#include <type_traits>
#include <vector>

#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include "gridroute/cell.hpp"
#include "gridroute/frame.hpp"
#include "module.hpp"

namespace gridroute::python {

[[noreturn]] void reject_type(std::string_view what, std::string_view wanted, nb::handle given);

double number_from(nb::handle number, std::string_view what);
/// Also rejects a number past `max_side` in size.
int whole_from(nb::handle number, std::string_view what);
bool flag_from(nb::handle flag, std::string_view what);
/// Valid while `text` lives.
std::string_view text_from(nb::handle text, std::string_view what);
/// Any sequence of two items.
nb::tuple pair_from(nb::handle pair, std::string_view what);
Shape shape_from(nb::handle shape);
Frame frame_from(nb::handle given);

/// Bytes that are no UTF-8 become \xNN.
nb::str to_python(std::string_view text);
nb::tuple to_python(Cell cell);
nb::tuple to_python(Position position);
nb::tuple to_python(Shape shape);
nb::object to_python(const Crs& crs);
nb::object to_python(const Frame& frame);

/// The tuple of `convert(item)` for each item.
template <class Items, class Convert>
nb::tuple tuple_of(const Items& items, const Convert& convert) {
  nb::list converted;
  for (const auto& item : items) converted.append(convert(item));
  return nb::tuple(converted);
}

/// `convert(item)` for each item of a Python iterable.
template <class Convert>
auto vector_of(nb::handle items, const Convert& convert) {
  std::vector<std::invoke_result_t<Convert, nb::handle>> converted;
  for (const nb::handle item : items) converted.push_back(convert(item));
  return converted;
}

inline std::vector<std::string> names_from(nb::handle names) {
  return vector_of(names, [](nb::handle name) { return std::string(text_from(name, "a name")); });
}

/// A Python object that keeps `memory` alive.
nb::capsule owner_of(std::shared_ptr<const void> memory);

/// A NumPy array over `items`, without a copy. It is read-only if they are const.
template <class Item>
nb::object array_over(Item* items, std::initializer_list<std::size_t> shape,
                      std::shared_ptr<const void> memory,
                      std::initializer_list<std::int64_t> strides = {}) {
  return nb::cast(nb::ndarray<nb::numpy, Item>(items, shape, owner_of(std::move(memory)), strides));
}

/// The same for an item a cell, row by row.
template <class Item>
nb::object table_over(Item* items, Shape shape, std::shared_ptr<const void> memory) {
  const std::size_t rows = shape.rows;
  const std::size_t cols = shape.cols;
  return array_over(items, {rows, cols}, std::move(memory));
}

/// A flat NumPy array that takes over `items`.
template <class Item>
nb::object array_of(std::vector<Item> items) {
  items.reserve(1);  // NumPy wants an address even for no items.
  const auto kept = std::make_shared<std::vector<Item>>(std::move(items));
  return array_over(kept->data(), {kept->size()}, kept);
}

}  // namespace gridroute::python
