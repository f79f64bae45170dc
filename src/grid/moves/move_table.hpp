// Which steps a cell allows, looked up from the 3×3 cells around it.
#pragma once

#include <array>
#include <cstdint>

#include "grid/bit_grid.hpp"
#include "grid/steps.hpp"
#include "gridroute/rule.hpp"

namespace gridroute::grid {

/// Bit h stands for the heading whose number is h.
using HeadingSet = std::uint8_t;

inline constexpr HeadingSet all_steps = 0xFF;
inline constexpr HeadingSet straight_steps = 0b0101'0101;
inline constexpr HeadingSet diagonal_steps = all_steps ^ straight_steps;

constexpr HeadingSet only(Heading heading) { return 1U << number_of(heading); }
constexpr bool holds(HeadingSet set, Heading heading) { return (set & only(heading)) != 0; }

/// The free cells of a 3×3 block, row by row from bit 0.
using Surroundings = unsigned;

inline Surroundings surroundings_of(const BitGrid& free, Cell cell) {
  const Word* const row = free.row(cell.row);
  const auto three = [&](const Word* words) { return cells_from(words, cell.col - 1) & 7; };
  return three(row - free.stride()) | three(row) << 3 | three(row + free.stride()) << 6;
}

/// The steps of one rule.
struct MoveTable {
  static constexpr int surroundings = 512;

  std::array<HeadingSet, surroundings> legal;
  /// By the heading that entered the cell: the legal steps that a shortest route on a grid without
  /// costs needs. Of routes that tie it keeps the one whose diagonal steps come first, or with four
  /// moves its steps along a row.
  std::array<std::array<HeadingSet, surroundings>, 8> onward;
};

const MoveTable& move_table(const Rule& rule);

}  // namespace gridroute::grid
