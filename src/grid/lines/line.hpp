// Lines at any angle. They begin and end at the centres of cells, and bend at centres or at
// corners. All of those are whole numbers of half cells, so questions of side and sight have exact
// answers.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "grid/steps.hpp"
#include "gridroute/zone.hpp"

namespace gridroute::grid {

/// In half cells from the grid's top left corner: centres are odd, and corners even.
struct GridPoint {
  int row = 0;
  int col = 0;

  friend constexpr bool operator==(GridPoint, GridPoint) = default;
};

constexpr GridPoint centre_of(Cell cell) { return {2 * cell.row + 1, 2 * cell.col + 1}; }
constexpr GridPoint top_left_of(Cell cell) { return {2 * cell.row, 2 * cell.col}; }
constexpr bool is_centre(GridPoint point) { return (point.row & 1) != 0; }
/// The cell whose centre or top left corner it is.
constexpr Cell cell_of(GridPoint point) { return {point.row >> 1, point.col >> 1}; }
/// The cell that begins at a corner and lies in a diagonal `direction` from it; or a centre's own.
constexpr Cell cell_towards(GridPoint point, Offset direction) {
  return {(point.row - static_cast<int>(direction.rows < 0)) >> 1,
          (point.col - static_cast<int>(direction.cols < 0)) >> 1};
}
constexpr Vertex place_of(GridPoint point) {
  return {(point.row - 1) / 2.0, (point.col - 1) / 2.0};
}

/// For a place that `place_of` gave.
constexpr GridPoint point_at(Vertex place) {
  return {static_cast<int>(2 * place.row + 1), static_cast<int>(2 * place.col + 1)};
}

/// In half cells.
constexpr Offset operator-(GridPoint to, GridPoint from) {
  return {to.row - from.row, to.col - from.col};
}

/// Whether a line that makes one move, and then the other, goes straight on.
constexpr bool goes_straight(Offset first, Offset second) {
  return std::int64_t{first.rows} * second.cols == std::int64_t{first.cols} * second.rows &&
         sign_of(first.rows) == sign_of(second.rows) && sign_of(first.cols) == sign_of(second.cols);
}

/// Calls `visit` with each cell that a leg crosses, and the share of the leg that lies in it. A
/// cell that it only touches does not count, and for a leg on a grid line those on one side do.
template <class Visit>
void for_each_cell_crossed(GridPoint from, GridPoint to, Visit visit) {
  const Offset move = to - from;
  const std::int64_t rows = std::max(std::abs(move.rows), 1);
  const std::int64_t cols = std::max(std::abs(move.cols), 1);
  // The leg has so many parts, and meets each grid line after a whole number of them.
  const std::int64_t parts = rows * cols;
  const int half_cells_to_edge = is_centre(from) ? 1 : 2;
  std::int64_t next_row = move.rows == 0 ? parts : half_cells_to_edge * cols;
  std::int64_t next_col = move.cols == 0 ? parts : half_cells_to_edge * rows;
  const double part = 1 / static_cast<double>(parts);
  Cell cell = cell_towards(from, move);
  for (std::int64_t done = 0; done < parts;) {
    const std::int64_t leaves = std::min({next_row, next_col, parts});
    visit(cell, static_cast<double>(leaves - done) * part);
    done = leaves;
    if (done == next_row) {
      cell.row += sign_of(move.rows);
      next_row += 2 * cols;
    }
    if (done == next_col) {
      cell.col += sign_of(move.cols);
      next_col += 2 * rows;
    }
  }
}

/// Its points in order; none if there is no route.
using PointPath = std::vector<GridPoint>;

/// Straight distances, in the widths of a cell. A cell's height changes how long a line is, but
/// neither what it meets nor whether it is taut.
struct LineMetric {
  double across(double half_rows, double half_cols) const {
    const double down = half_rows * cell_height;
    return std::sqrt(down * down + half_cols * half_cols) / 2;
  }
  double operator()(GridPoint a, GridPoint b) const { return across(a.row - b.row, a.col - b.col); }
  double operator()(const PointPath& line) const {
    double length = 0;
    for (std::size_t i = 1; i < line.size(); ++i) length += (*this)(line[i - 1], line[i]);
    return length;
  }

  double cell_height = 1;
};

}  // namespace gridroute::grid
