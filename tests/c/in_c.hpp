// Says in C what a test has in C++, and reads the answers back.
#pragma once

#include <memory>
#include <span>
#include <stdexcept>
#include <vector>

#include "gridroute/gridroute.h"
#include "gridroute/gridroute.hpp"

namespace gridroute::test {

struct GiveBack {
  void operator()(const void* object) const { gr_free(object); }
};

template <class Object>
using Owned = std::unique_ptr<Object, GiveBack>;

/// Throws the library's message, if the code is an error.
inline void check_c(gr_error code) {
  if (code != GR_OK) throw std::runtime_error(gr_error_message());
}

/// The object that `function` makes of these arguments.
template <class Object, class Function, class... Arguments>
Owned<Object> made(Function function, const Arguments&... arguments) {
  Object* object = nullptr;
  check_c(function(arguments..., &object));
  return Owned<Object>(object);
}

inline gr_cell in_c(Cell cell) { return {cell.row, cell.col}; }
std::vector<gr_cell> in_c(std::span<const Cell> cells);
/// Not for a polygon, or for a frame in degrees.
gr_zone in_c(const Zone& zone);
Owned<gr_grid> in_c(const Grid& grid);

/// A `gr_rule` with the arrays that it points to.
class RuleInC {
 public:
  explicit RuleInC(const Rule& rule);
  RuleInC(const RuleInC&) = delete;

  const gr_rule* get() const { return &rule_; }

 private:
  std::vector<gr_cell> via_;
  std::vector<gr_slope_factor> slopes_;
  gr_rule rule_{};
};

inline Cell from_c(gr_cell cell) { return {cell.row, cell.col}; }
std::vector<Cell> from_c(const gr_cell* cells, std::size_t count);
/// C does not tell the moves of a route, so those are taken from `like`.
Route from_c(const gr_route& route, const Route& like);

template <class Item>
std::vector<Item> vector_of(const Item* items, std::size_t count) {
  return {items, items + count};
}

/// A struct of options, all zero but for its size.
template <class Options>
Options sized() {
  Options options{};
  options.size = sizeof options;
  return options;
}

}  // namespace gridroute::test
