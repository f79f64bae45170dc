#include "index/corners/corner_finder.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/cpu.hpp"
#include "grid/transpose.hpp"
#include "index/corners/corner_cells.hpp"

namespace gridroute::index {
namespace {

constexpr Cell swapped(Cell cell) { return {cell.col, cell.row}; }

}  // namespace

CornerFinder::CornerFinder(Moves moves, PivotRows rows, PivotRows columns, BitGrid corners)
    : moves_(moves),
      rows_(std::move(rows)),
      columns_(std::move(columns)),
      corners_(std::move(corners)),
      first_places_(corners_.words().size()) {}

template <class OnChange>
void CornerFinder::find_pivots(Window window, Effort& effort, OnChange on_change) {
  for (int row = window.rows.first; row <= window.rows.last; ++row) {
    for (int word = window.cols.first / word_bits; word <= window.cols.last / word_bits; ++word) {
      const Word candidates = CornerWords(free(), row, word).all() | corners_.row(row)[word];
      effort.spend(4 + 30 * std::popcount(candidates));
      for_each_bit(candidates, [&](int bit) {
        const Cell cell{row, word * word_bits + bit};
        const PivotKinds kinds = pivot_kinds(free(), columns_.free(), moves_, cell);
        const bool has_new_rows = rows_.set_pivot(cell, kinds.in_rows);
        if (columns_.set_pivot(swapped(cell), kinds.in_columns) || has_new_rows) on_change(cell);
        if (kinds.any() != corners_[cell]) kinds.any() ? add_corner(cell) : remove_corner(cell);
      });
    }
  }
}

CornerFinder::CornerFinder(const BitGrid& free, Moves moves)
    : CornerFinder(moves, PivotRows(free, moves), PivotRows(transposed(free), moves),
                   BitGrid(free.shape())) {
  run_vectorized([&] {
    Effort effort;
    find_pivots(Window::whole(free.shape()), effort, [](Cell /*cell*/) {});
    for (PivotRows* const lines : {&rows_, &columns_}) {
      for (int top = 0; top < lines->free().shape().rows; top += word_bits) {
        effort.spend(lines->work_of_a_refresh());
        lines->refresh(top);
      }
    }
  });
}

CornerFinder CornerFinder::clone() const {
  CornerFinder copy(moves_, rows_.clone(), columns_.clone(), corners_.clone());
  copy.first_places_ = first_places_;
  copy.numbers_ = numbers_;
  copy.cells_ = cells_;
  return copy;
}

std::vector<Window> CornerFinder::update(const BitGrid& free, std::span<const Cell> changed) {
  const auto around = [&](Cell cell, int margin) {
    return Window::around({&cell, 1}).grown(margin, free.shape());
  };
  std::vector<Window> touched;
  Effort effort;
  for (const Cell cell : changed) {
    effort.spend(30);
    rows_.set_free(cell, free[cell]);
    columns_.set_free(swapped(cell), free[cell]);
    touched.push_back(around(cell, 1));
  }
  const auto touch = [&](Cell cell) { touched.push_back(around(cell, 0)); };
  for (const Cell cell : changed) find_pivots(around(cell, pivot_reach), effort, touch);

  std::set<int> tops;
  std::set<int> lefts;
  for (const auto& [rows, cols] : touched) {
    effort.spend(50);
    tops.insert({word_start(rows.first), word_start(rows.last)});
    lefts.insert({word_start(cols.first), word_start(cols.last)});
  }
  std::vector<Window> in_columns;
  for (const int top : tops) {
    effort.spend(rows_.work_of_a_refresh());
    rows_.refresh(top, &touched);
  }
  for (const int left : lefts) {
    effort.spend(columns_.work_of_a_refresh());
    columns_.refresh(left, &in_columns);
  }
  for (const auto& [cols, rows] : in_columns) touched.push_back({rows, cols});
  return touched;
}

void CornerFinder::add_corner(Cell cell) {
  const std::size_t word = corners_.word_of(cell);
  const std::size_t first = first_places_[word];
  const std::size_t end = first + std::popcount(corners_.words()[word]);
  // The word's numbers move to the end, where they have room.
  if (end != numbers_.size()) {
    first_places_[word] = static_cast<std::uint32_t>(numbers_.size());
    for (std::size_t place = first; place < end; ++place)
      numbers_.push_back(Corner{numbers_[place]});
  }
  numbers_.insert(numbers_.begin() + static_cast<std::ptrdiff_t>(place_of(cell)),
                  static_cast<Corner>(cells_.size()));
  cells_.push_back(cell);
  corners_.set(cell);
}

void CornerFinder::remove_corner(Cell cell) {
  const std::size_t word = corners_.word_of(cell);
  const std::size_t end = first_places_[word] + std::popcount(corners_.words()[word]);
  std::shift_left(numbers_.data() + place_of(cell), numbers_.data() + end, 1);
  corners_.clear(cell);
}

/// Makes a look at the transpose, and turns what it adds and gives the right way round.
template <class Look>
Cell CornerFinder::look_in_columns(std::vector<Cell>& corners, Look look) const {
  const std::size_t known = corners.size();
  const Cell last = look();
  for (Cell& corner : std::span(corners).subspan(known)) corner = swapped(corner);
  return swapped(last);
}

// Inlined, the many scans of these would be compiled again for each caller.
[[GRIDROUTE_NOINLINE]] void CornerFinder::look_around(Cell from, std::vector<Cell>& corners) const {
  const auto look = [&](const PivotRows& lines, Cell cell, bool into_quadrants) {
    GRIDROUTE_UNROLL(2)
    for (const int way : {-1, 1}) {
      lines.look_along(cell, way, corners);
      if (!into_quadrants) continue;
      lines.look_into(cell, {-1, way}, corners);
      lines.look_into(cell, {1, way}, corners);
    }
    return cell;
  };
  run_vectorized([&] {
    look(rows_, from, true);
    look_in_columns(corners, [&] { return look(columns_, swapped(from), moves_ != Moves::four); });
  });
}

[[GRIDROUTE_NOINLINE]] Window CornerFinder::look_onward(Cell corner,
                                                        std::vector<Cell>& corners) const {
  Window sight = Window::around({&corner, 1});
  const Cell turned = swapped(corner);
  run_vectorized([&] {
    if (rows_.is_pivot(corner)) sight.include(rows_.look_along(corner, 1, corners));
    if (columns_.is_pivot(turned)) {
      sight.include(
          look_in_columns(corners, [&] { return columns_.look_along(turned, 1, corners); }));
    }
    for (const int down : {-1, 1}) {
      const Slant slant = slant_of({down, 1});
      if (rows_.is_pivot(corner, slant)) sight.include(rows_.look_into(corner, {down, 1}, corners));
      if (moves_ == Moves::four || !columns_.is_pivot(turned, slant)) continue;
      sight.include(
          look_in_columns(corners, [&] { return columns_.look_into(turned, {1, down}, corners); }));
    }
  });
  return sight;
}

bool CornerFinder::reaches(Cell from, Cell to) const {
  return is_steep(to - from) ? columns_.reaches(swapped(from), swapped(to))
                             : rows_.reaches(from, to);
}

bool CornerFinder::has_elbow(Cell from, Cell bend, Cell to) const {
  // Most that are not free fail at the bend or next to an end.
  const auto is_free = [this](Cell cell) { return int{free()[cell]}; };
  if ((is_free(bend) & is_free(from + step_towards(from, bend)) &
       is_free(to + step_towards(to, bend))) == 0)
    return false;
  const bool steep = is_steep(to - from);
  const bool climbs_last = steep ? bend.col == from.col : bend.row == from.row;
  if (climbs_last) std::swap(from, to);
  return steep ? columns_.has_elbow(swapped(from), swapped(to)) : rows_.has_elbow(from, to);
}

void CornerFinder::trace_back(Cell from, Cell to, Path& waypoints,
                              std::vector<Cell>& scratch) const {
  for (const Cell bend : elbow_bends(from, to)) {
    if (bend != from && bend != to && !has_elbow(from, bend, to)) continue;
    waypoints = {to, bend, from};
    return;
  }
  waypoints = {to};
  if (is_steep(to - from)) {
    columns_.trace_back(swapped(from), swapped(to), scratch, waypoints);
    for (Cell& cell : std::span(waypoints).subspan(1)) cell = swapped(cell);
  } else {
    rows_.trace_back(from, to, scratch, waypoints);
  }
}

}  // namespace gridroute::index
