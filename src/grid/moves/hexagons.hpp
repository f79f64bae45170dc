// The geometry of hexagons that are stored in rows and columns. A *line* is a row, or under a `_q`
// layout a column, and every other line is shifted by half a cell.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numbers>

#include "grid/steps.hpp"
#include "gridroute/rule.hpp"

namespace gridroute::grid {

class Hexagons {
 public:
  /// In cells, from one line to the next.
  static constexpr double line_pitch = std::numbers::sqrt3 / 2;

  explicit constexpr Hexagons(Hex layout)
      : in_rows_(layout == Hex::odd_r || layout == Hex::even_r),
        shifted_parity_(layout == Hex::odd_r || layout == Hex::odd_q ? 1 : 0) {}

  constexpr bool in_rows() const { return in_rows_; }
  constexpr bool is_shifted(Cell cell) const {
    return ((in_rows_ ? cell.row : cell.col) & 1) == shifted_parity_;
  }

  /// No step runs square to the lines.
  constexpr bool has_step(Heading heading) const {
    return (in_rows_ ? step_of(heading).cols : step_of(heading).rows) != 0;
  }

  /// The move to a neighbour, from a cell that is `shifted` or not.
  constexpr Offset step(Heading heading, bool shifted) const {
    Offset step = step_of(heading);
    int& along = in_rows_ ? step.cols : step.rows;
    if (is_diagonal(heading) && (along < 0) == shifted) along = 0;
    return step;
  }

  /// The cell's place, with positions along its line in half cells. There, the steps of one heading
  /// are all the same move.
  constexpr Cell doubled(Cell cell) const {
    int& along = in_rows_ ? cell.col : cell.row;
    along = 2 * along + int{is_shifted(cell)};
    return cell;
  }

  /// For a move between doubled places, given without its signs: the fewest steps, and four times
  /// the square of the distance.
  constexpr double steps_across(double rows, double cols) const {
    return std::max(in_rows_ ? rows : cols, (rows + cols) / 2);
  }
  constexpr double doubled_distance_squared(double rows, double cols) const {
    return in_rows_ ? 3 * rows * rows + cols * cols : rows * rows + 3 * cols * cols;
  }

 private:
  bool in_rows_;
  int shifted_parity_;
};

}  // namespace gridroute::grid
