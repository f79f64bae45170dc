// Finds the corners in plain view of a cell: those that every shortest way across open ground
// reaches without meeting a wall or another such corner first.
// Needs: no corner cutting.  Memory: six bits a cell.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "base/compiler.hpp"
#include "base/effort.hpp"
#include "gridroute/rule.hpp"
#include "index/corners/corner_cells.hpp"
#include "index/lines.hpp"

namespace gridroute::index {

/// Corners are numbered from 0 in row order, and then as edits make them.
using Corner = std::uint32_t;

class CornerFinder {
 public:
  CornerFinder(const BitGrid& free, Moves moves, CornerCells corners);
  CornerFinder clone() const;
  /// Makes a cell free, and a corner, as it is in `free`. A corner that goes leaves its number
  /// unused.
  void update(Cell cell, const BitGrid& free);

  std::size_t bytes() const {
    return free_.bytes() + rising_.bytes() + falling_.bytes() +
           bytes_of(first_places_, numbers_, cells_);
  }
  const BitGrid& free() const { return free_; }
  Moves moves() const { return moves_; }
  /// The cell of each corner.
  const std::vector<Cell>& cells() const { return cells_; }

  /// What looking round a corner takes, if the corners share the ground evenly.
  Work work_of_a_look() const { return 200 + std::ssize(free_.words()) / (std::ssize(cells_) + 1); }

  /// Replaces `corners` by those in view of any free cell.
  void list_around(Cell from, std::vector<Corner>& corners) const;

  /// Adds the corners whose look onward takes in this free cell, and perhaps a few more.
  void list_onlookers(Cell cell, std::vector<Corner>& corners) const;

  /// Calls `visit` with the cell of each corner in view of a corner, in the directions in which a
  /// route may hug it. Of two corners in view of each other, only the western or else the northern
  /// one finds the other.
  template <class Visit>
  void look_onward(Cell corner, Visit&& visit) const {
    look_along(corner, {0, 1}, visit);
    look_along(corner, {1, 0}, visit);
    if (!rising_.rows[corner]) look_into<-1, 1>(corner, visit);
    if (!falling_.rows[corner]) look_into<1, 1>(corner, visit);
  }

  /// The same in the directions in which no route hugs it, but may end on it.
  template <class Visit>
  void look_aside(Cell corner, Visit&& visit) const {
    if (rising_.rows[corner]) {
      look_into<-1, 1>(corner, visit);
      look_into<1, -1>(corner, visit);
    } else if (falling_.rows[corner]) {
      look_into<1, 1>(corner, visit);
      look_into<-1, -1>(corner, visit);
    }
  }

  /// The next corner along a row or column, unless a wall comes first.
  std::optional<Cell> next_along(Cell from, Offset step) const {
    const int steps = falling_.steps_to_clear(from, step);
    const Cell stop = from + step * std::min(steps, rising_.steps_to_clear(from, step, steps));
    return free_[stop] ? std::optional(stop) : std::nullopt;
  }

  bool is_corner(Cell cell) const {
    return (corners_in(free_.word_of(cell)) & bit_at(cell.col)) != 0;
  }
  /// For a cell that is a corner.
  Corner corner_at(Cell cell) const { return numbers_[place_of(cell)]; }
  bool stands(Corner corner) const {
    return is_corner(cells_[corner]) && corner_at(cells_[corner]) == corner;
  }

 private:
  CornerFinder(BitGrid free, Moves moves, RowsAndColumns rising, RowsAndColumns falling)
      : free_(std::move(free)),
        moves_(moves),
        rising_(std::move(rising)),
        falling_(std::move(falling)) {}

  std::size_t place_of(Cell cell) const {
    const std::size_t word = free_.word_of(cell);
    return first_places_[word] + std::popcount(corners_in(word) & (bit_at(cell.col) - 1));
  }

  Word corners_in(std::size_t word) const {
    return free_.words()[word] & ~(rising_.rows.words()[word] & falling_.rows.words()[word]);
  }

  template <class Visit>
  void look_along(Cell from, Offset step, Visit& visit) const {
    if (const std::optional<Cell> corner = next_along(from, step)) visit(*corner);
  }

  /// Scans a line from `from`, and narrows `room`, the steps that are in view, to those before the
  /// first stop.
  template <class Visit>
  [[GRIDROUTE_INLINE]] void scan(const RowsAndColumns& plain, Cell from, Offset step, int& room,
                                 Visit& visit) const {
    const int steps = plain.steps_to_clear(from, step, room);
    if (steps > room) return;
    room = steps - 1;
    if (const Cell stop = from + step * steps; free_[stop]) visit(stop);
  }

  /// The quadrant without its two edges.
  template <int down, int right, class Visit>
  void look_into(Cell cell, Visit& visit) const {
    const RowsAndColumns& plain = down == right ? falling_ : rising_;
    constexpr Offset along_row{0, right};
    constexpr Offset along_column{down, 0};
    int row_room = plain.steps_to_clear(cell, along_row) - 1;
    int column_room = plain.steps_to_clear(cell, along_column) - 1;
    if (moves_ == Moves::four) {
      for (; column_room > 0 && row_room > 0; --column_room) {
        cell = cell + along_column;
        scan(plain, cell, along_row, row_room, visit);
      }
      return;
    }
    while (free_[cell + along_row] && free_[cell + along_column]) {
      cell = cell + along_row + along_column;
      if (!plain.rows[cell]) {
        if (free_[cell]) visit(cell);
        return;
      }
      scan(plain, cell, along_row, row_room, visit);
      scan(plain, cell, along_column, column_room, visit);
    }
  }

  BitGrid free_;
  Moves moves_;
  /// The free cells that are no corner of each kind.
  RowsAndColumns rising_;
  RowsAndColumns falling_;
  /// By word of the bitmap, where the numbers of its corners begin.
  std::vector<std::uint32_t> first_places_;
  std::vector<Corner> numbers_;
  std::vector<Cell> cells_;
};

}  // namespace gridroute::index
