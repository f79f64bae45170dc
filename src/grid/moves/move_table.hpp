// Which steps a cell allows, looked up from the 3×3 cells around it.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "grid/bit_grid.hpp"
#include "grid/moves/hexagons.hpp"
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

constexpr Headings opposite(Headings headings) {
  return Headings::from_bits(std::rotl(headings.bits(), 4));
}

/// For a struct that keeps a single heading apart from a choice of them.
constexpr void split_headings(Headings headings, std::optional<Heading>& one, Headings& several) {
  if (std::has_single_bit(headings.bits())) {
    one = all_headings[std::countr_zero(headings.bits())];
  } else {
    several = headings;
  }
}

/// The free cells of a 3×3 block, row by row from bit 0.
using Surroundings = unsigned;

inline Surroundings surroundings_of(const BitGrid& free, Cell cell) {
  const Word* const row = free.row(cell.row);
  const auto three = [&](const Word* words) { return cells_from(words, cell.col - 1) & 7; };
  return three(row - free.stride()) | three(row) << 3 | three(row + free.stride()) << 6;
}

/// By `Surroundings`.
using LegalSteps = std::array<HeadingSet, 512>;

/// The steps of one rule on square cells.
struct MoveTable {
  static constexpr int surroundings = std::tuple_size_v<LegalSteps>;

  LegalSteps legal;
  /// By the heading that entered the cell: the legal steps that a shortest route on a grid without
  /// costs needs. Of routes that tie it keeps the one whose diagonal steps come first, or with four
  /// moves its steps along a row.
  std::array<std::array<HeadingSet, surroundings>, 8> onward;
};

const MoveTable& move_table(const Rule& rule);

/// For the even lines of hexagons, or with a `parity` of 1 the odd ones.
const LegalSteps& hexagon_steps(Hexagons hexagons, int parity);

}  // namespace gridroute::grid
