#pragma once

#include <compare>
#include <cstdint>

namespace gridroute {

/// The longest side of a grid, and the largest position or radius of a zone.
inline constexpr int max_side = 1'000'000'000;

/// A cell, counted from 0 at the top left.
struct Cell {
  int row = 0;
  int col = 0;

  friend constexpr auto operator<=>(Cell, Cell) = default;
};

/// The size of a grid.
struct Shape {
  int rows = 0;
  int cols = 0;

  /// The number of cells.
  constexpr std::int64_t area() const { return std::int64_t{rows} * cols; }

  /// Whether `cell` lies on the grid.
  constexpr bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
  }

  /// The place of `cell` in an array that lists the cells row by row.
  constexpr std::int64_t index_of(Cell cell) const {
    return std::int64_t{cell.row} * cols + cell.col;
  }

  friend constexpr bool operator==(Shape, Shape) = default;
};

/// The direction of a step, clockwise. North is towards row 0.
enum class Heading : std::uint8_t {
  north,
  north_east,
  east,
  south_east,
  south,
  south_west,
  west,
  north_west,
};

}  // namespace gridroute
