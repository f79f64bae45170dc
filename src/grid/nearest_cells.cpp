#include "grid/nearest_cells.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/effort.hpp"
#include "grid/steps.hpp"

namespace gridroute::grid {
namespace {

class NearestCells {
 public:
  explicit NearestCells(const BitGrid& cells) : cells_(cells) {}

  /// Scans rows outwards for as long as one could hold a cell as near as the nearest so far.
  void look_round(Cell target) {
    const int rows = cells_.shape().rows;
    for (int rise = 0; rise < rows && std::int64_t{rise} * rise <= least_; ++rise) {
      if (target.row - rise >= 0) look_along(target.row - rise, target);
      if (rise > 0 && target.row + rise < rows) look_along(target.row + rise, target);
    }
  }

  std::vector<Cell> found() && {
    std::ranges::sort(found_);
    found_.erase(std::ranges::unique(found_).begin(), found_.end());
    return std::move(found_);
  }

 private:
  void look_along(int row, Cell target) {
    const Word* const words = cells_.row(row);
    const int home = target.col / word_bits;
    const int reach = static_cast<int>(std::sqrt(static_cast<double>(least_)) / word_bits) + 1;
    effort_.spend(8 + std::min(reach, cells_.row_words()));
    for (int word = home; word <= std::min(home + reach, cells_.row_words() - 1); ++word) {
      const Word bits = words[word] & (word == home ? bits_from(target.col) : all_bits);
      if (bits == 0) continue;
      consider({row, word * word_bits + lowest_bit(bits)}, target);
      break;
    }
    for (int word = home; word >= std::max(home - reach, 0); --word) {
      const Word bits = words[word] & (word == home ? bits_through(target.col) : all_bits);
      if (bits == 0) continue;
      consider({row, word * word_bits + highest_bit(bits)}, target);
      break;
    }
  }

  void consider(Cell cell, Cell target) {
    const std::int64_t squared = squared_distance(cell, target);
    if (squared < least_) found_.clear();
    if (squared <= least_) found_.push_back(cell);
    least_ = std::min(least_, squared);
  }

  const BitGrid& cells_;
  std::int64_t least_ = std::numeric_limits<std::int64_t>::max();
  std::vector<Cell> found_;
  Effort effort_;
};

}  // namespace

std::vector<Cell> nearest_cells(const BitGrid& cells, std::span<const Cell> targets) {
  NearestCells nearest(cells);
  for (const Cell target : targets) nearest.look_round(target);
  return std::move(nearest).found();
}

}  // namespace gridroute::grid
