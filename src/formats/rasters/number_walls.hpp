#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/layers.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute::formats {

/// Packs walls many cells at a time, for as long as all have one number. Zero is free, and NaN is
/// unknown.
class NumberWalls {
 public:
  explicit NumberWalls(Shape shape) : floor_(shape), kinds_(shape.cols, 0) {}

  /// False if a wall has another number than the first. For `std::uint8_t` and `double`.
  template <class Number>
  bool set_row(int row, std::span<const Number> numbers);
  /// Swaps rows and columns.
  void transpose();
  Grid finish() &&;

 private:
  BitGrid floor_;
  std::optional<BitGrid> unknown_;
  std::string kinds_;
  /// The number of the first wall.
  std::optional<double> wall_;
};

}  // namespace gridroute::formats
