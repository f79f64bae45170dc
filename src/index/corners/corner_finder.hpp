// Finds the corners in plain view of a cell: those that every shortest way across open ground
// reaches without meeting a wall or another such corner first.
// Needs: no corner cutting.  Memory: five bits a cell.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/effort.hpp"
#include "gridroute/rule.hpp"
#include "index/corners/corner_cells.hpp"
#include "index/lines.hpp"

namespace gridroute::index {

/// Corners are numbered from 0 in row order.
using Corner = std::uint32_t;

class CornerFinder {
 public:
  /// `free` must outlive this.
  CornerFinder(const BitGrid& free, Moves moves, CornerCells corners);

  std::size_t bytes() const {
    return rising_.bytes() + falling_.bytes() + bytes_of(corners_before_, cells_);
  }
  const BitGrid& free() const { return free_; }
  Moves moves() const { return moves_; }
  /// The cell of each corner.
  const std::vector<Cell>& cells() const { return cells_; }

  /// What looking round a corner takes, if the corners share the ground evenly.
  Work work_of_a_look() const { return 200 + std::ssize(free_.words()) / (std::ssize(cells_) + 1); }

  /// Replaces `corners` by those in view of any free cell.
  void list_around(Cell from, std::vector<Corner>& corners) const;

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

  /// For a free cell.
  bool is_corner(Cell cell) const { return !rising_.rows[cell] || !falling_.rows[cell]; }

  /// For a cell that is a corner.
  Corner corner_at(Cell cell) const {
    const std::size_t word = free_.word_of(cell);
    return corners_before_[word] + std::popcount(corners_in(word) & (bit_at(cell.col) - 1));
  }

 private:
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
  [[gnu::always_inline]] void scan(const RowsAndColumns& plain, Cell from, Offset step, int& room,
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

  const BitGrid& free_;
  Moves moves_;
  /// The free cells that are no corner of each kind.
  RowsAndColumns rising_;
  RowsAndColumns falling_;
  /// By word of the bitmap.
  std::vector<Corner> corners_before_;
  std::vector<Cell> cells_;
};

}  // namespace gridroute::index
