// The part of a sector that no wall has yet cut off, as a scan carries it from one grid line to the
// next. Columns and lines count from the apex into the sector's quadrant.
#pragma once

#include <algorithm>
#include <cstdint>

#include "index/visibility/turn.hpp"

namespace gridroute::index {

/// A ray that bounds a cone, and where it crosses a grid line: `rest` / `rise` of the way along
/// column `col`. Whole numbers carry it on to the next line, as in Bresenham's algorithm, so it
/// never drifts.
struct ConeEdge {
  /// One that crosses at the left edge of `col`. The slope must not be horizontal.
  static ConeEdge through(std::int64_t col, Slope slope) {
    return {col, 0, slope.rise, slope.run / slope.rise, slope.run % slope.rise};
  }
  /// It stands for any ray that the next row is sure to cut off, at `col` or before. With
  /// no rise it counts as horizontal, and moves on by one column a line.
  static constexpr ConeEdge into_wall(int col) { return {col - 1, 0, 0, 0, 1}; }

  /// For one that crosses at a corner: the ray an infinitely small angle before it. The two are in
  /// different columns exactly where they cross at a corner.
  ConeEdge just_before() const { return {col - 1, rise - 1, rise, step, step_rest}; }

  ConeEdge on_next_line() const {
    const std::uint32_t sum = rest + step_rest;
    const bool carries = sum >= rise;
    return {col + step + static_cast<int>(carries), carries ? sum - rise : sum, rise, step,
            step_rest};
  }

  Slope slope() const { return {step * rise + step_rest, rise}; }

  std::int64_t col;
  std::uint32_t rest;
  std::uint32_t rise;
  std::uint32_t step;
  std::uint32_t step_rest;
};

/// The rays between two, which cross `line` in the columns from that of `low` to that of `high`.
/// A cone always has some width, so it can neither slip through a pinch nor run along a seam.
struct Cone {
  bool has_width() const { return low.col < high.col || low.slope() < high.slope(); }

  ConeEdge low;
  ConeEdge high;
  int line;
};

/// No line from `apex` that follows a cone as far as it has come, and then goes to `goal`, is
/// shorter. A goal on the near side of the cone's grid line is as far as its mirror image on the
/// far side.
inline double least_way_through(const Cone& cone, GridPoint apex, Offset quadrant, GridPoint goal,
                                LineMetric metric) {
  const double half = static_cast<int>(is_centre(apex));
  const double before = 2 * cone.line - half;
  const double after = std::abs(quadrant.rows * (goal.row - apex.row) - before);
  const double across = quadrant.cols * (goal.col - apex.col);
  const double crossing =
      std::clamp(across * before / (before + after), 2 * static_cast<double>(cone.low.col) - half,
                 2 * static_cast<double>(cone.high.col + 1) - half);
  return metric.across(before, crossing) + metric.across(after, across - crossing);
}

}  // namespace gridroute::index
