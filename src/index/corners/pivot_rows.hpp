// A grid's pivots, for the routes whose straight steps go along rows. Those whose straight steps go
// along columns use another of these, on the transpose.
//
// Such routes from one cell into one quadrant are bounded by a *frontier*, which climbs to the next
// row wherever it can, and slides along its row where it cannot. To climb is to step diagonally,
// or with four moves along the column. What lies ahead of the frontier in each row, up to the first
// wall or pivot, is *in view*. Whatever else those routes reach, they reach by way of a pivot in
// view.
// Memory: nine bits a cell.
#pragma once

#include <array>
#include <vector>

#include "base/effort.hpp"
#include "grid/path.hpp"
#include "index/corners/pivots.hpp"
#include "index/corners/sheared_bits.hpp"
#include "index/lines.hpp"

namespace gridroute::index {

class PivotRows {
 public:
  /// With no pivots, and in need of a `refresh` of each band.
  PivotRows(const BitGrid& free, Moves moves);
  PivotRows clone() const;

  std::size_t bytes() const { return 3 * free_.bytes() + 6 * quiet_[0].bytes(); }
  const BitGrid& free() const { return free_; }

  /// For a free cell.
  bool is_pivot(Cell cell, Slant slant) const { return !plain_[slant][cell]; }
  bool is_pivot(Cell cell) const { return is_pivot(cell, rising) || is_pivot(cell, falling); }

  /// After these two, the cell's row and those beside it need a `refresh`.
  void set_free(Cell cell, bool is_free);
  /// False if that changes nothing.
  bool set_pivot(Cell cell, PivotKinds::BySlant is_pivot);
  /// For the 64 rows from `top` on. If `changed` is not null, adds the places to it where a look
  /// may now take another course.
  void refresh(int top, std::vector<Window>* changed = nullptr);
  Work work_of_a_refresh() const { return 12 * Work{free_.shape().cols}; }

  /// Adds the first pivot of either slant along a row, unless a wall comes first. Gives the cell at
  /// which it has stopped.
  Cell look_along(Cell from, int way, std::vector<Cell>& pivots) const;
  /// Adds the pivots in view, but for those in line with `from` and most of those that lie behind
  /// another. All cells that it depends on lie between `from` and the cell that it gives, or beside
  /// those.
  Cell look_into(Cell from, Offset quadrant, std::vector<Cell>& pivots) const;

  /// Whether a cell lies ahead of the frontier, with no wall in between.
  bool reaches(Cell from, Cell to) const;
  /// Whether both legs are free of the route that climbs first and then goes along the row.
  bool has_elbow(Cell from, Cell to) const;
  /// For a cell that `from` reaches, adds the waypoints of a way back from it, without that cell.
  /// Each leg is as long as it can be.
  void trace_back(Cell from, Cell to, std::vector<Cell>& slides, Path& waypoints) const;

 private:
  template <int down, int way>
  class Quadrant;

  /// Calls `visit` with the `Quadrant` towards which a move leads.
  template <class Visit>
  auto in_quadrant(Offset move, Visit visit) const;

  static constexpr std::size_t place_of(int down, int way) {
    return (down > 0 ? 2 : 0) + (way > 0 ? 1 : 0);
  }

  /// The columns that a climb crosses.
  int climb_cols_;
  BitGrid free_;
  /// By slant, the free cells that are no pivot.
  std::array<BitGrid, 2> plain_;
  /// By slant, the cells from which a route can climb to the row above.
  std::array<ShearedBits, 2> open_;
  /// By quadrant, the cells from which the frontier climbs with no pivot in view along the row. A
  /// look skips a run of them in one scan.
  std::array<ShearedBits, 4> quiet_;
};

}  // namespace gridroute::index
