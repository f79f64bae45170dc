// A shortest line bends only at a *wall corner*, where one of the four cells that meet is blocked,
// and only round that cell. Such a line is *taut*.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "grid/bit_grid.hpp"
#include "grid/lines/line.hpp"

namespace gridroute::index {

/// The diagonal direction from a wall corner to its blocked cell.
inline Offset wall_at(const BitGrid& free, GridPoint corner) {
  const Cell cell = cell_of(corner);
  const bool is_above = free[cell] && free[cell - Offset{0, 1}];
  const bool is_left = free[cell] && free[cell - Offset{1, 0}];
  return {is_above ? -1 : 1, is_left ? -1 : 1};
}

/// The free cell across a wall corner from the blocked one.
inline Cell cell_facing(const BitGrid& free, GridPoint corner) {
  return cell_towards(corner, wall_at(free, corner) * -1);
}

/// A direction within a quadrant: so far along the rows for so far across them. Neither is
/// negative.
struct Slope {
  static constexpr Slope vertical() { return {0, 1}; }
  static constexpr Slope horizontal() { return {1, 0}; }
  static Slope of(Offset move) {
    return {static_cast<std::uint32_t>(std::abs(move.cols)),
            static_cast<std::uint32_t>(std::abs(move.rows))};
  }

  /// Whether it is nearer to the vertical.
  friend constexpr bool operator<(Slope a, Slope b) {
    return std::uint64_t{a.run} * b.rise < std::uint64_t{b.run} * a.rise;
  }

  std::uint32_t run;
  std::uint32_t rise;
};

inline constexpr std::array<Offset, 4> all_quadrants{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};

/// The directions of one quadrant from `steepest` to `flattest`, both included.
struct Sector {
  /// A diagonal step.
  Offset quadrant;
  Slope steepest = Slope::vertical();
  Slope flattest = Slope::horizontal();
};

/// A taut line meets a corner in one of the two quadrants beside the blocked cell, and leaves it in
/// the other. In one of them the wall runs along a row, and in the other along a column.
enum class Flank : std::uint8_t { along_row, along_column };

/// The flank on which a `move` from a corner lies. It must lie on one.
constexpr Flank flank_of(Offset move, Offset wall) {
  return sign_of(move.cols) == wall.cols || sign_of(move.rows) == -wall.rows ? Flank::along_row
                                                                             : Flank::along_column;
}

constexpr Offset quadrant_of(Flank flank, Offset wall) {
  return flank == Flank::along_row ? Offset{-wall.rows, wall.cols} : Offset{wall.rows, -wall.cols};
}

/// Where a taut line may go on if it `came` to a corner by this move: from straight ahead, round to
/// the wall.
inline Sector turn_round(Offset wall, Offset came) {
  const Flank flank = flank_of(came, wall);
  Sector sector{quadrant_of(flank, wall)};
  (flank == Flank::along_row ? sector.steepest : sector.flattest) = Slope::of(came);
  return sector;
}

}  // namespace gridroute::index
