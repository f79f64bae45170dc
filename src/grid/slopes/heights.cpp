#include "grid/slopes/heights.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/effort.hpp"

namespace gridroute::grid {

Heights::Heights(Shape shape, CellValues values)
    : values_(std::move(values)), passable_(BitGrid::filled(shape)) {
  std::visit([this](const auto& typed) { survey(typed); }, values_);
}

template <class Height>
void Heights::survey(const Buffer<Height>& values) {
  constexpr double largest_height = 1e100;
  double lowest = HUGE_VAL;
  double highest = -HUGE_VAL;
  Effort effort;
  for (int row = 0; row < shape().rows; ++row, effort.spend(shape().cols)) {
    const Height* const heights = &values[shape().index_of({row, 0})];
    for (int col = 0; col < shape().cols; ++col) {
      const double height = heights[col];
      if (std::abs(height) <= largest_height) {
        lowest = std::min(lowest, height);
        highest = std::max(highest, height);
      } else if (std::isfinite(height)) {
        reject("the height of cell ", fact("cell", Cell{row, col}), " is ",
               past_limit(largest_height), ": ", fact("value", height), "; use nan for no data");
      } else {
        passable_.clear({row, col});
      }
    }
  }
  if (lowest > highest) return;
  lowest_ = lowest;
  highest_ = highest;
}

}  // namespace gridroute::grid
