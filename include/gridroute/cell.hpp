#pragma once

#include <compare>
#include <cstdint>
#include <initializer_list>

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

/// A rectangle of cells.
struct CellBox {
  /// The top left one.
  Cell corner{};
  Shape shape{};

  friend constexpr bool operator==(CellBox, CellBox) = default;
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

/// A set of headings.
class Headings {
 public:
  constexpr Headings() = default;
  constexpr Headings(std::initializer_list<Heading> headings) {
    for (const Heading heading : headings) bits_ |= 1U << static_cast<int>(heading);
  }
  /// Bit 0 is north, bit 1 north-east, and so on clockwise.
  static constexpr Headings from_bits(std::uint8_t bits) {
    Headings headings;
    headings.bits_ = bits;
    return headings;
  }

  constexpr std::uint8_t bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool contains(Heading heading) const { return (bits_ & Headings{heading}.bits_) != 0; }

  friend constexpr Headings operator|(Headings a, Headings b) {
    return from_bits(a.bits_ | b.bits_);
  }
  friend constexpr bool operator==(Headings, Headings) = default;

 private:
  std::uint8_t bits_ = 0;
};

}  // namespace gridroute
