#include "index/corners/corner_finder.hpp"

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
    : free_(free),
      moves_(moves),
      rising_(without(free, std::move(corners.rising))),
      falling_(without(free, std::move(corners.falling))),
      corners_before_(free.words().size()) {
  Effort effort;
  for (int row = 0; row < free.shape().rows; ++row) {
    effort.spend(16 * Work{free.row_words()});
    for (int left = 0; left < free.shape().cols; left += word_bits) {
      const std::size_t word = free.word_of({row, left});
      corners_before_[word] = static_cast<Corner>(cells_.size());
      for_each_bit(corners_in(word), [&](int bit) { cells_.push_back({row, left + bit}); });
    }
  }
}

// Inlined, its many scans would be compiled again for each caller.
[[gnu::noinline]] void CornerFinder::list_around(Cell from, std::vector<Corner>& corners) const {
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
