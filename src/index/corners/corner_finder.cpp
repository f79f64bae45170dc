#include "index/corners/corner_finder.hpp"

#include <numeric>

#include "base/cpu.hpp"
#include "base/effort.hpp"

namespace gridroute::index {
namespace {

BitGrid without(const BitGrid& free, BitGrid cells) {
  cells.invert();
  cells.intersect(free);
  return cells;
}

}  // namespace

CornerFinder::CornerFinder(const BitGrid& free, Moves moves, CornerCells corners)
    : CornerFinder(free.clone(), moves, RowsAndColumns(without(free, std::move(corners.rising))),
                   RowsAndColumns(without(free, std::move(corners.falling)))) {
  first_places_.resize(free.words().size());
  Effort effort;
  for (int row = 0; row < free.shape().rows; ++row) {
    effort.spend(16 * Work{free.row_words()});
    for (int left = 0; left < free.shape().cols; left += word_bits) {
      const std::size_t word = free.word_of({row, left});
      first_places_[word] = static_cast<std::uint32_t>(cells_.size());
      for_each_bit(corners_in(word), [&](int bit) { cells_.push_back({row, left + bit}); });
    }
  }
  numbers_.resize(cells_.size());
  std::iota(numbers_.begin(), numbers_.end(), 0);
}

CornerFinder CornerFinder::clone() const {
  CornerFinder copy(free_.clone(), moves_, rising_.clone(), falling_.clone());
  copy.first_places_ = first_places_;
  copy.numbers_ = numbers_;
  copy.cells_ = cells_;
  return copy;
}

void CornerFinder::update(Cell cell, const BitGrid& free) {
  const std::size_t word = free_.word_of(cell);
  const bool was_corner = is_corner(cell);
  const std::size_t place = place_of(cell);
  const std::size_t end = first_places_[word] + std::popcount(corners_in(word));

  const CornerWords corners(free, cell.row, cell.col / word_bits);
  free_.assign(cell, free[cell]);
  rising_.assign(cell, free[cell] && (corners.rising & bit_at(cell.col)) == 0);
  falling_.assign(cell, free[cell] && (corners.falling & bit_at(cell.col)) == 0);
  if (was_corner == is_corner(cell)) return;
  if (was_corner) {
    std::shift_left(numbers_.data() + place, numbers_.data() + end, 1);
    return;
  }
  // The word's numbers move to the end, where they have room.
  const std::size_t first =
      std::exchange(first_places_[word], static_cast<std::uint32_t>(numbers_.size()));
  for (std::size_t i = first; i <= end; ++i) {
    if (i == place) numbers_.push_back(static_cast<Corner>(cells_.size()));
    if (i < end) numbers_.push_back(Corner{numbers_[i]});
  }
  cells_.push_back(cell);
}

/// All that lies between the cell and such a corner is clear of walls, and of corners of its kind.
[[GRIDROUTE_NOINLINE]] void CornerFinder::list_onlookers(Cell cell,
                                                         std::vector<Corner>& corners) const {
  const auto add = [&](Cell corner) { corners.push_back(corner_at(corner)); };
  run_vectorized([&] {
    for (const RowsAndColumns* const plain : {&rising_, &falling_}) {
      for (const Offset step : {Offset{0, -1}, {-1, 0}, {1, 0}}) {
        int room = max_side;
        scan(*plain, cell, step, room, add);
      }
    }
    look_into<1, -1>(cell, add);
    look_into<-1, -1>(cell, add);
  });
}

// Inlined, its many scans would be compiled again for each caller.
[[GRIDROUTE_NOINLINE]] void CornerFinder::list_around(Cell from,
                                                      std::vector<Corner>& corners) const {
  corners.clear();
  const auto add = [&](Cell cell) { corners.push_back(corner_at(cell)); };
  run_vectorized([&] {
    for (const Heading heading : straight_headings) look_along(from, step_of(heading), add);
    look_into<-1, 1>(from, add);
    look_into<1, 1>(from, add);
    look_into<1, -1>(from, add);
    look_into<-1, -1>(from, add);
  });
}

}  // namespace gridroute::index
