// Reads text written out in a test as if it were a file.
#pragma once

#include "formats/load.hpp"
#include "planner/facade/grid_data.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {

inline Map map_in(std::string_view bytes, const LoadOptions& options = {}) {
  return read_map(Source("f", bytes), options);
}

inline std::string walls_in(std::string_view bytes, const LoadOptions& options = {}) {
  return drawing_of(map_in(bytes, options).grid);
}

/// The rows, with a slash between them and x for a blocked cell.
inline std::string costs_in(std::string_view bytes) {
  const Grid grid = read_costs(Source("f", bytes)).grid;
  std::string text;
  for (int row = 0; row < grid.shape().rows; ++row) {
    for (int col = 0; col < grid.shape().cols; ++col) {
      if (!text.empty()) text += col == 0 ? '/' : ' ';
      text += grid.blocked({row, col}) ? "x" : concat((*grid.data().costs)[{row, col}]);
    }
  }
  return text;
}

inline std::string map_fault(std::string_view bytes, const LoadOptions& options = {}) {
  return error_of([&] { map_in(bytes, options); });
}

inline std::string costs_fault(std::string_view bytes) {
  return error_of([&] { costs_in(bytes); });
}

}  // namespace gridroute::test
