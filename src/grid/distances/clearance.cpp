#include "grid/distances/clearance.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/effort.hpp"
#include "grid/distances/spaced_distances.hpp"
#include "grid/repeated.hpp"

namespace gridroute::grid {
namespace {

/// For each distance in rows, how many cells of the row are blocked from the centre outwards, the
/// centre included. The last entry, 0, stands for all greater distances.
std::vector<int> reaches_by_height(Shape shape, std::int64_t squared) {
  std::vector<int> reaches;
  std::int64_t half = shape.cols - 1;
  for (std::int64_t height = 0; height < shape.rows && height * height <= squared; ++height) {
    while (half * half + height * height > squared) --half;
    reaches.push_back(static_cast<int>(half) + 1);
  }
  reaches.push_back(0);
  return reaches;
}

class ClearanceSweep {
 public:
  ClearanceSweep(int cols, std::span<const int> reaches)
      : reaches_(reaches), far_(static_cast<int>(reaches.size()) - 1), heights_(cols, far_) {}

  void pass(const Word* free, Word* result) {
    const int cols = static_cast<int>(heights_.size());
    effort_.spend(3 * Work{cols});
    for (int& height : heights_) height = std::min(height + 1, far_);
    for (int base = 0; base < cols; base += word_bits) {
      const Word blocked =
          ~free[base / word_bits] & bits_through(std::min(cols - base, word_bits) - 1);
      for_each_bit(blocked, [&](int bit) { heights_[base + bit] = 0; });
    }
    // A cell stays free if no span from the west ends past it, and none from the east.
    int east_end = 0;
    for (int base = 0; base < cols; base += word_bits) {
      Word covered = 0;
      for (int col = base; col < std::min(base + word_bits, cols); ++col) {
        east_end = std::max(east_end, col + reaches_[heights_[col]]);
        covered |= Word{east_end > col} << (col - base);
      }
      result[base / word_bits] &= ~covered;
    }
    int west_end = cols;
    for (int base = (cols - 1) / word_bits * word_bits; base >= 0; base -= word_bits) {
      Word covered = 0;
      for (int col = std::min(base + word_bits, cols) - 1; col >= base; --col) {
        west_end = std::min(west_end, col - reaches_[heights_[col]]);
        covered = covered << 1 | Word{west_end < col};
      }
      result[base / word_bits] &= ~covered;
    }
  }

 private:
  std::span<const int> reaches_;
  int far_;
  /// By column, the rows since the last blocked cell, up to `far_`.
  std::vector<int> heights_;
  Effort effort_;
};

/// Adds the cells beside those that are set, in a row with a clear word at each end.
void widen(std::vector<Word>& row, std::vector<Word>& spare) {
  for (std::size_t word = 1; word + 1 < row.size(); ++word) {
    spare[word] = western_neighbours(&row[word]) | row[word] | eastern_neighbours(&row[word]);
  }
  std::swap(row, spare);
}

/// For a small radius: gathers the rows near each row, the nearest first, and widens as it goes.
void clear_by_words(const BitGrid& free, std::span<const int> reaches, BitGrid& result) {
  BitGrid blocked = free.clone();
  blocked.invert();
  const int rows = free.shape().rows;
  std::vector<Word> covered(free.row_words() + 2);
  std::vector<Word> spare = covered;
  Effort effort;
  for (int row = 0; row < rows; ++row) {
    effort.spend(std::int64_t{std::ssize(reaches)} * std::ssize(covered));
    std::ranges::fill(covered, 0);
    for (int height = 0; reaches[height] > 0; ++height) {
      const Word* const above = blocked.row(std::max(row - height, -1));
      const Word* const below = blocked.row(std::min(row + height, rows));
      for (int word = 0; word < free.row_words(); ++word)
        covered[word + 1] |= above[word] | below[word];
      for (int reach = reaches[height]; reach > std::max(reaches[height + 1], 1); --reach)
        widen(covered, spare);
    }
    for (int word = 0; word < free.row_words(); ++word) result.row(row)[word] &= ~covered[word + 1];
  }
}

BitGrid cleared_by_distances(const BitGrid& free, Radius radius, int first_row) {
  BitGrid result = free.clone();
  SpacedDistances distances(free, radius, first_row);
  for (int row = 0; row < free.shape().rows; ++row) {
    for (Cell cell{row, 0}; const double distance : distances.next_row()) {
      if (distance < HUGE_VAL) result.clear(cell);
      ++cell.col;
    }
  }
  return result;
}

}  // namespace

BitGrid cleared(const BitGrid& free, Radius radius, int first_row) {
  if (radius.spacing != nullptr) return cleared_by_distances(free, radius, first_row);
  const std::int64_t squared = squared_within(radius.cells);
  const auto [rows, cols] = free.shape();
  const std::vector<int> reaches = reaches_by_height(free.shape(), squared);
  BitGrid result = free.clone();
  // Up to this radius, whole words are quicker than the sweeps, whose time is the same for any
  // radius.
  constexpr int small_radius = 16;
  if (squared <= small_radius * small_radius) {
    clear_by_words(free, reaches, result);
    return result;
  }
  ClearanceSweep down(cols, reaches);
  for (int row = 0; row < rows; ++row) down.pass(free.row(row), result.row(row));
  ClearanceSweep up(cols, reaches);
  for (int row = rows - 1; row >= 0; --row) up.pass(free.row(row), result.row(row));
  return result;
}

BitGrid cleared(const BitGrid& free, Radius radius, Shape period) {
  // Rows wrap only in a plane, where all are alike.
  return across_edges(free, period, radius.reach(),
                      [radius](const BitGrid& cells) { return cleared(cells, radius, 0); });
}

}  // namespace gridroute::grid
