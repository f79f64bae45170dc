#include "index/corners/pivot_rows.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace gridroute::index {

/// The routes that go `down` the rows and `way` along them.
template <int down, int way>
class PivotRows::Quadrant {
  using Scan = LineScan<way>;

 public:
  explicit Quadrant(const PivotRows& rows) : rows_(rows), climb_{down, way * rows.climb_cols_} {}

  Cell look(const Cell from, std::vector<Cell>& pivots) const {
    // The last pivot that was met, moved on along its own frontier. A later pivot that lies ahead
    // of that frontier is reached by way of it, and so is left out.
    std::optional<Cell> shade;
    int farthest = from.col;
    const auto depend_on = [&](Cell cell) {
      if (is_past(cell.col, farthest)) farthest = cell.col;
    };
    const auto meet = [&](Cell stop) {
      depend_on(stop);
      if (!free()[stop]) return;
      if (shade) {
        const bool is_shaded = follow(*shade, stop, [](Cell /*slid*/) {});
        depend_on(*shade);
        if (is_shaded) return;
      }
      shade = stop;
      if (stop.row != from.row && stop.col != from.col) pivots.push_back(stop);
    };
    for (Cell cell = can_climb(from) ? from : from + Offset{0, way};; cell = cell + climb_) {
      if (cell != from) {
        cell = slid(cell + climb_ * quiet().template run_from<down>(cell), plain());
        if (!plain()[cell]) {
          meet(cell);
          return {cell.row, farthest};
        }
      }
      if (!quiet()[cell])
        meet(cell + Offset{0, way * Scan::steps_to_clear(plain().row(cell.row), cell.col)});
    }
  }

  bool reaches(Cell from, Cell to) const {
    return follow(from, to, [](Cell /*slid*/) {}) && is_clear(from, to.col);
  }

  bool has_elbow(Cell from, Cell to) const {
    const int rows = down * (to.row - from.row);
    return climbs(from, rows) == rows && is_clear(from + climb_ * rows, to.col);
  }

  void trace_back(Cell from, Cell to, std::vector<Cell>& slides, Path& waypoints) const {
    slides.assign(1, from);
    Cell frontier = from;
    follow(frontier, to, [&](Cell cell) { slides.push_back(cell); });
    // Where the frontier enters a row. The way back goes along the row to there, and then down
    // against the climb as far as it can, in turns.
    const auto entry = [&](int row) {
      const auto is_before = [&](Cell cell) { return down * cell.row <= down * row; };
      const Cell last = *(std::ranges::partition_point(slides, is_before) - 1);
      return last + climb_ * (down * (row - last.row));
    };
    const Quadrant<-down, -way> back(rows_);
    while (waypoints.emplace_back(entry(to.row)) != from) {
      to = waypoints.back() - climb_ * back.climbs(waypoints.back(), down * (to.row - from.row));
      // It may have come down on the far side of a wall.
      while (!is_clear(entry(to.row), to.col)) to = to + climb_;
      waypoints.push_back(to);
    }
  }

  /// How many times a route can climb from a cell, up to `most`.
  int climbs(Cell from, int most) const {
    const ShearedBits& open = rows_.open_[slant_of({down, way})];
    return std::min(open.run_from<down>(down > 0 ? from + climb_ : from), most);
  }

  void find_open_cells(int row, Word* open) const {
    const Word* const here = free().row(row);
    const Word* const beyond = free().row(row + down);
    for (int word = 0, words = free().row_words(); word < words; ++word) {
      const Word ahead = climb_.cols == 0 ? all_bits : next(here + word) & next(beyond + word);
      open[word] = here[word] & beyond[word] & ahead;
    }
  }

  /// Clears the cells that are pivots or have one ahead.
  void keep_quiet_cells(int row, Word* quiet) const {
    const Word* const here = free().row(row);
    const Word* const passable = plain().row(row);
    // They spread back from each pivot, and on into the next word.
    Word carry = 0;
    for (int i = 0, words = free().row_words(); i < words; ++i) {
      const int word = way > 0 ? words - 1 - i : i;
      Word loud = here[word] & (~passable[word] | carry);
      if (loud != 0) loud = way > 0 ? fill_west(loud, here[word]) : fill_east(loud, here[word]);
      quiet[word] &= ~loud;
      carry = way > 0 ? loud << 63 : loud >> 63;
    }
  }

 private:
  /// Each cell takes the value of the one after it.
  static Word next(const Word* word) {
    return way > 0 ? eastern_neighbours(word) : western_neighbours(word);
  }

  static bool is_past(int col, int other) { return way * col > way * other; }

  /// Whether the row is free from a free cell up to a column that is not before it.
  bool is_clear(Cell from, int col) const {
    const int steps = way * (col - from.col);
    return Scan::steps_to_clear(free().row(from.row), from.col, steps) > steps;
  }

  /// The cells from `at` on from which a route can climb.
  Word openings(int row, int at) const {
    const Word both = Scan::from(free().row(row), at) & Scan::from(free().row(row + down), at);
    return climb_.cols == 0 ? both : both & Scan::of_next(both);
  }

  bool can_climb(Cell cell) const { return (openings(cell.row, cell.col) & Scan::at_hand) != 0; }

  /// The first cell from this one on that is an opening or is not `passable`.
  Cell slid(Cell cell, const BitGrid& passable) const {
    const int steps = Scan::steps_to_stop(cell.col - way, max_side, [&](int at) {
      return openings(cell.row, at) | ~Scan::from(passable.row(cell.row), at);
    });
    return {cell.row, cell.col + way * (steps - 1)};
  }

  /// Takes a frontier, past any pivot, to where it enters the row of `to`. False if it ends at a
  /// wall or passes that cell. Calls `visit` with the cell to which it climbs after each slide.
  template <class Visit>
  bool follow(Cell& cell, Cell to, Visit visit) const {
    while (true) {
      cell = cell + climb_ * climbs(cell, down * (to.row - cell.row));
      if (is_past(cell.col, to.col)) return false;
      if (cell.row == to.row) return true;
      cell = slid(cell, free());
      if (!free()[cell]) return false;
      cell = cell + climb_;
      visit(cell);
    }
  }

  const BitGrid& free() const { return rows_.free_; }
  const BitGrid& plain() const { return rows_.plain_[slant_of({down, way})]; }
  const ShearedBits& quiet() const { return rows_.quiet_[place_of(down, way)]; }

  const PivotRows& rows_;
  Offset climb_;
};

template <class Visit>
auto PivotRows::in_quadrant(Offset move, Visit visit) const {
  if (move.rows < 0)
    return move.cols < 0 ? visit(Quadrant<-1, -1>(*this)) : visit(Quadrant<-1, 1>(*this));
  return move.cols < 0 ? visit(Quadrant<1, -1>(*this)) : visit(Quadrant<1, 1>(*this));
}

PivotRows::PivotRows(const BitGrid& free, Moves moves)
    : climb_cols_(moves == Moves::four ? 0 : 1),
      free_(free.clone()),
      plain_{free.clone(), free.clone()},
      open_{ShearedBits(free.shape(), -climb_cols_), ShearedBits(free.shape(), climb_cols_)},
      quiet_{ShearedBits(free.shape(), climb_cols_), ShearedBits(free.shape(), -climb_cols_),
             ShearedBits(free.shape(), -climb_cols_), ShearedBits(free.shape(), climb_cols_)} {}

PivotRows PivotRows::clone() const {
  PivotRows copy(free_, climb_cols_ == 0 ? Moves::four : Moves::eight);
  std::ranges::transform(plain_, copy.plain_.begin(), &BitGrid::clone);
  std::ranges::transform(open_, copy.open_.begin(), &ShearedBits::clone);
  std::ranges::transform(quiet_, copy.quiet_.begin(), &ShearedBits::clone);
  return copy;
}

void PivotRows::set_free(Cell cell, bool is_free) {
  free_.assign(cell, is_free);
  set_pivot(cell, {});
}

bool PivotRows::set_pivot(Cell cell, PivotKinds::BySlant is_pivot) {
  bool has_changed = false;
  for (const Slant slant : {rising, falling}) {
    const bool is_plain = free_[cell] && !is_pivot[slant];
    has_changed = has_changed || plain_[slant][cell] != is_plain;
    plain_[slant].assign(cell, is_plain);
  }
  return has_changed;
}

void PivotRows::refresh(int top, std::vector<Window>* changed) {
  const int rows = std::min(word_bits, free_.shape().rows - top);
  BitGrid band({word_bits, free_.shape().cols});
  for (const Offset quadrant : {Offset{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {
    in_quadrant(quadrant, [&](const auto& view) {
      for (int row = 0; row < rows; ++row) view.find_open_cells(top + row, band.row(row));
      if (quadrant.rows < 0) open_[slant_of(quadrant)].assign(top, band, nullptr);
      for (int row = 0; row < rows; ++row) view.keep_quiet_cells(top + row, band.row(row));
    });
    quiet_[place_of(quadrant.rows, quadrant.cols)].assign(top, band, changed);
  }
}

Cell PivotRows::look_along(Cell from, int way, std::vector<Cell>& pivots) const {
  const auto steps = [&]<int scan_way>(LineScan<scan_way> scan) {
    return scan.steps_to_stop(from.col, max_side, [&](int at) {
      return ~(scan.from(plain_[rising].row(from.row), at) &
               scan.from(plain_[falling].row(from.row), at));
    });
  };
  const Cell stop = from + Offset{0, way > 0 ? steps(LineScan<1>()) : -steps(LineScan<-1>())};
  if (free_[stop]) pivots.push_back(stop);
  return stop;
}

Cell PivotRows::look_into(Cell from, Offset quadrant, std::vector<Cell>& pivots) const {
  return in_quadrant(quadrant, [&](const auto& view) { return view.look(from, pivots); });
}

bool PivotRows::reaches(Cell from, Cell to) const {
  return in_quadrant(to - from, [&](const auto& view) { return view.reaches(from, to); });
}

bool PivotRows::has_elbow(Cell from, Cell to) const {
  return in_quadrant(to - from, [&](const auto& view) { return view.has_elbow(from, to); });
}

void PivotRows::trace_back(Cell from, Cell to, std::vector<Cell>& slides, Path& waypoints) const {
  in_quadrant(to - from, [&](const auto& view) { view.trace_back(from, to, slides, waypoints); });
}

}  // namespace gridroute::index
