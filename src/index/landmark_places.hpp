#pragma once

#include <array>
#include <cstdint>

#include "base/layers.hpp"
#include "gridroute/cell.hpp"

namespace gridroute::index {

/// Whether a region of this size gets landmarks. A small one has little need of them, and if an
/// edit joined it to a large one, its own would spoil the other's.
constexpr bool deserves_landmarks(std::int64_t size, std::int64_t largest) {
  return size >= largest / 16;
}

/// One of `count` places, at even steps round the grid from its top left corner. That is a multiple
/// of 4.
inline Cell place_on_the_edge(Shape shape, int number, int count) {
  const int a_side = count / 4;
  const auto part_of = [&](int cells) {
    return static_cast<int>(std::int64_t{cells - 1} * (number % a_side) / a_side);
  };
  const Cell last{shape.rows - 1, shape.cols - 1};
  const std::array<Cell, 4> places{{{0, part_of(shape.cols)},
                                    {part_of(shape.rows), last.col},
                                    {last.row, last.col - part_of(shape.cols)},
                                    {last.row - part_of(shape.rows), 0}}};
  return places[number / a_side];
}

}  // namespace gridroute::index
