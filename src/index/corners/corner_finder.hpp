// Numbers a grid's pivots, and finds those in view of a cell. pivots.hpp says which corners those
// are, and pivot_rows.hpp what is in view. The graph and all that builds on it know no other
// corners, so there a *corner* is always a pivot.
// Needs: no corner cutting.  Memory: 20 bits a cell.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/effort.hpp"
#include "index/corners/pivot_rows.hpp"

namespace gridroute::index {

/// Corners are numbered from 0 in row order, and then as edits make them.
using Corner = std::uint32_t;

class CornerFinder {
 public:
  CornerFinder(const BitGrid& free, Moves moves);
  CornerFinder clone() const;
  /// Makes the cells that have `changed` as they are in `free`. A corner that goes leaves its
  /// number unused. Gives the places where a look may now take another course.
  std::vector<Window> update(const BitGrid& free, std::span<const Cell> changed);

  std::size_t bytes() const {
    return rows_.bytes() + columns_.bytes() + corners_.bytes() +
           bytes_of(first_places_, numbers_, cells_);
  }
  const BitGrid& free() const { return rows_.free(); }
  Moves moves() const { return moves_; }
  /// The cell of each corner.
  const std::vector<Cell>& cells() const { return cells_; }

  /// What looking round a corner takes, if the corners share the ground evenly.
  Work work_of_a_look() const {
    return 200 + std::ssize(corners_.words()) / (std::ssize(cells_) + 1);
  }

  /// Adds the cells of the corners in view of any free cell. One may come twice.
  void look_around(Cell from, std::vector<Cell>& corners) const;
  /// The same for a corner, in the directions in which a route may hug it. Of two corners, only the
  /// western or else the northern one finds the other. Gives the cells that the look depends on.
  Window look_onward(Cell corner, std::vector<Cell>& corners) const;

  /// Whether a way as short as across open ground is found between two free cells. There always is
  /// one to a cell in view, and otherwise there may be one by way of a corner.
  bool reaches(Cell from, Cell to) const;
  /// The bends of the two shortest ways across open ground that have one. The first climbs first.
  std::array<Cell, 2> elbow_bends(Cell from, Cell to) const {
    const Cell early = moves_ == Moves::four ? Cell{to.row, from.col} : end_of_diagonal(from, to);
    return {early, to - (early - from)};
  }
  /// Whether a shortest way across open ground that has this one bend is free.
  bool has_elbow(Cell from, Cell bend, Cell to) const;
  /// For a cell that `from` reaches, gives the waypoints of a way back, both ends included. Some
  /// may come twice.
  void trace_back(Cell from, Cell to, Path& waypoints, std::vector<Cell>& scratch) const;

  /// For a cell that is a corner.
  Corner corner_at(Cell cell) const { return numbers_[place_of(cell)]; }
  /// False if an edit has taken it away.
  bool stands(Corner corner) const {
    return corners_[cells_[corner]] && corner_at(cells_[corner]) == corner;
  }

 private:
  CornerFinder(Moves moves, PivotRows rows, PivotRows columns, BitGrid corners);

  /// Where in `numbers_` the corner at a cell stands, or would.
  std::size_t place_of(Cell cell) const {
    const std::size_t word = corners_.word_of(cell);
    return first_places_[word] + std::popcount(corners_.words()[word] & (bit_at(cell.col) - 1));
  }

  /// Brings the pivots of a window up to date, and calls `on_change` with each cell that changes.
  template <class OnChange>
  void find_pivots(Window window, Effort& effort, OnChange on_change);
  void add_corner(Cell cell);
  void remove_corner(Cell cell);

  /// Whether the straight steps of a move go along columns.
  bool is_steep(Offset move) const {
    return moves_ != Moves::four && std::abs(move.rows) > std::abs(move.cols);
  }
  template <class Look>
  Cell look_in_columns(std::vector<Cell>& corners, Look look) const;

  Moves moves_;
  PivotRows rows_;
  PivotRows columns_;
  BitGrid corners_;
  /// By word of the bitmap, where the numbers of its corners begin.
  std::vector<std::uint32_t> first_places_;
  std::vector<Corner> numbers_;
  std::vector<Cell> cells_;
};

}  // namespace gridroute::index
