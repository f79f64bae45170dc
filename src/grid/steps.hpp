// The geometry of steps between cells.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <numbers>

#include "base/layers.hpp"
#include "gridroute/cell.hpp"

namespace gridroute::grid {

inline constexpr double diagonal_length = std::numbers::sqrt2;

/// A move from one cell to another.
struct Offset {
  int rows = 0;
  int cols = 0;

  friend constexpr bool operator==(Offset, Offset) = default;
};

constexpr Cell operator+(Cell cell, Offset by) { return {cell.row + by.rows, cell.col + by.cols}; }
constexpr Cell operator-(Cell cell, Offset by) { return {cell.row - by.rows, cell.col - by.cols}; }
constexpr Offset operator-(Cell to, Cell from) { return {to.row - from.row, to.col - from.col}; }
constexpr Offset operator*(Offset step, int times) {
  return {step.rows * times, step.cols * times};
}

inline constexpr std::array straight_headings{Heading::north, Heading::east, Heading::south,
                                              Heading::west};
inline constexpr std::array all_headings{
    Heading::north, Heading::north_east, Heading::east, Heading::south_east,
    Heading::south, Heading::south_west, Heading::west, Heading::north_west};

inline constexpr std::array<Offset, 8> heading_steps{
    {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};

constexpr int number_of(Heading heading) { return static_cast<int>(heading); }
constexpr Offset step_of(Heading heading) { return heading_steps[number_of(heading)]; }
constexpr bool is_diagonal(Heading heading) { return number_of(heading) % 2 == 1; }
constexpr bool is_diagonal(Offset step) { return step.rows != 0 && step.cols != 0; }

/// `heading` turned clockwise by so many eighths of a circle.
constexpr Heading turned(Heading heading, int eighths) {
  return static_cast<Heading>((number_of(heading) + eighths) & 7);
}
constexpr Heading opposite(Heading heading) { return turned(heading, 4); }

constexpr int sign_of(int value) {
  return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// The one step that leads from `from` most directly towards `to`.
constexpr Offset step_towards(Cell from, Cell to) {
  return {sign_of(to.row - from.row), sign_of(to.col - from.col)};
}

/// Where the shortest way across open ground turns, if its diagonal steps come first.
inline Cell end_of_diagonal(Cell from, Cell to) {
  return from + step_towards(from, to) *
                    std::min(std::abs(to.row - from.row), std::abs(to.col - from.col));
}

/// The number of the heading to each cell of a 3×3 block from its middle.
inline constexpr std::array<std::uint8_t, 9> headings_row_by_row{7, 0, 1, 6, 0, 2, 5, 4, 3};

/// The heading of a step to a neighbour.
constexpr Heading heading_of(Offset step) {
  return static_cast<Heading>(headings_row_by_row[3 * step.rows + step.cols + 4]);
}

constexpr std::int64_t squared_distance(Cell a, Cell b) {
  const Offset apart = a - b;
  return std::int64_t{apart.rows} * apart.rows + std::int64_t{apart.cols} * apart.cols;
}

/// The fewest steps between two cells of an open grid, with four moves and with eight.
inline int manhattan(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }
inline int chebyshev(Cell a, Cell b) {
  return std::max(std::abs(a.row - b.row), std::abs(a.col - b.col));
}

}  // namespace gridroute::grid
