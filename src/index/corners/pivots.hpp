// The corners round which a shortest route may have to turn.
//
// A route that keeps to two neighbouring headings is as short as one across open ground, whatever
// it passes. It needs a third heading in only two places: along a *face* of a wall that falls away
// at both ends, and, with eight moves, round a *tip*, which is a corner or a diagonal row of
// corners that stands out along the other diagonal. The corners at those places are *pivots*. The
// steps of a slanting wall are not, and on a map of streets they are nine corners in ten.
#pragma once

#include <array>

#include "grid/bit_grid.hpp"
#include "gridroute/rule.hpp"

namespace gridroute::index {

/// The two diagonals. A route that heads north-east or south-west is rising, and can hug a corner
/// whose wall lies north-west or south-east of it.
enum Slant : std::uint8_t { rising, falling };

constexpr Slant slant_of(Offset quadrant) {
  return quadrant.rows == quadrant.cols ? falling : rising;
}

/// By slant, whether a cell is a pivot for the routes whose straight steps go along rows, and for
/// those whose straight steps go along columns. With four moves the two are the same.
struct PivotKinds {
  using BySlant = std::array<bool, 2>;

  bool any() const { return in_rows != BySlant{} || in_columns != BySlant{}; }

  BySlant in_rows{};
  BySlant in_columns{};
};

/// Cells farther away than this have no bearing on a pivot. A longer face or tip is taken to be
/// one.
inline constexpr int pivot_reach = 32;

/// `columns` is the transpose of `rows`, the free cells.
PivotKinds pivot_kinds(const BitGrid& rows, const BitGrid& columns, Moves moves, Cell cell);

/// A tip has no pivot if a route could only pass it by beginning or ending in a notch beside it.
/// So from a cell in a notch, routes also set out by way of the corners next to it. Gives whether
/// the cell a `step` away is one.
bool leads_out_of_a_notch(const BitGrid& free, Cell cell, Offset step);

}  // namespace gridroute::index
