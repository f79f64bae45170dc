// Scans along the rows of a bitmap, many cells at a time. A column is a row of the transpose.
#pragma once

#include <bit>

#include "base/bits.hpp"
#include "base/layers.hpp"
#include "gridroute/cell.hpp"

namespace gridroute::index {

/// A scan along a line, in the direction in which its positions rise (`way` 1) or fall (−1). A word
/// of it holds the cell at hand and at least `reach` + 1 cells beyond.
template <int way>
struct LineScan {
  static constexpr int reach = 55;
  static constexpr Word at_hand = way > 0 ? bit_at(0) : bit_at(63);
  /// The cells 1 to `reach` steps ahead.
  static constexpr Word ahead = way > 0 ? bits_through(reach) - 1 : bits_from(63 - reach) << 1 >> 1;

  static Word from(const Word* line, int position) {
    return way > 0 ? cells_from(line, position) : cells_through(line, position);
  }
  /// Each cell takes the value of the one before it, or after it.
  static constexpr Word of_previous(Word cells) { return way > 0 ? cells << 1 : cells >> 1; }
  static constexpr Word of_next(Word cells) { return way > 0 ? cells >> 1 : cells << 1; }

  /// The steps to the first cell ahead that `stops_at(position)` marks; if that is more than
  /// `limit`, any number past it. Some cell no farther than one past the grid must be marked.
  template <class Stops>
  static int steps_to_stop(int position, int limit, Stops stops_at) {
    int steps = 0;
    for (; steps < limit; steps += reach) {
      const Word stops = stops_at(position + way * steps) & ahead;
      if (stops != 0) return steps + (way > 0 ? std::countr_zero(stops) : std::countl_zero(stops));
    }
    return steps + 1;
  }

  /// The same for the first clear cell.
  static int steps_to_clear(const Word* line, int position, int limit = max_side) {
    return steps_to_stop(position, limit, [line](int at) { return ~from(line, at); });
  }
};

}  // namespace gridroute::index
