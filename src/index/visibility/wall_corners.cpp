#include "index/visibility/wall_corners.hpp"

#include "base/effort.hpp"

namespace gridroute::index {
namespace {

/// Those cells of a word at whose top left corner three free cells meet.
Word wall_corners_of(const Word* here, const Word* above) {
  const Word left = western_neighbours(here);
  const Word above_left = western_neighbours(above);
  return (*here & left & (*above ^ above_left)) | (*above & above_left & (*here ^ left));
}

}  // namespace

std::optional<WallCorners> WallCorners::of(const BitGrid& free, std::size_t most_bytes) {
  if (free.bytes() + free.bytes() / 2 > most_bytes) return std::nullopt;
  WallCorners corners(free.shape());
  Effort effort;
  for (int row = 1; row < free.shape().rows; ++row) {
    for (int word = 0; word < free.row_words(); ++word) {
      const Word marks = wall_corners_of(free.row(row) + word, free.row(row - 1) + word);
      effort.spend(2 + 2 * std::popcount(marks));
      if (marks == 0) continue;
      if (corners.bytes() > most_bytes) return std::nullopt;
      corners.marks_.row(row)[word] = marks;
      corners.before_[free.word_of({row, word * word_bits})] = corners.size();
      for_each_bit(marks, [&](int bit) {
        corners.points_.push_back(top_left_of({row, word * word_bits + bit}));
      });
    }
  }
  return corners;
}

}  // namespace gridroute::index
