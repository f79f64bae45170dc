#include "grid/distances/nearest_cells.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/effort.hpp"
#include "grid/steps.hpp"

namespace gridroute::grid {
namespace {

/// Each once.
std::vector<Cell> in_row_order(std::vector<Cell> cells) {
  std::ranges::sort(cells);
  cells.erase(std::ranges::unique(cells).begin(), cells.end());
  return cells;
}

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

  std::vector<Cell> found() && { return in_row_order(std::move(found_)); }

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

std::vector<Cell> nearest_cells(const BitGrid& cells, std::span<const Cell> targets,
                                const Lattice& lattice) {
  const Spacing* const spacing = lattice.spacing();
  if (!lattice.hexagons() && !lattice.wraps() && spacing == nullptr)
    return nearest_cells(cells, targets);
  // Rows of hexagons are √3/2 apart, or else half a cell out of line.
  const double pitch = spacing != nullptr ? spacing->least_height() : 0.86;
  // Equal distances on oblong cells may be rounded differently.
  static constexpr double rounding = 1 + 1e-14;
  std::vector<Cell> found;
  double least = HUGE_VAL;
  Effort effort;
  const auto look_along = [&](int row, Cell target) {
    if (row < 0 || row >= cells.shape().rows) return;
    for (int word = 0; word < cells.row_words(); ++word, effort.spend(100)) {
      for_each_bit(cells.row(row)[word], [&](int bit) {
        const Cell cell{row, word * word_bits + bit};
        const double distance = lattice.distance(cell, target);
        if (distance * rounding < least) found.clear();
        if (distance <= least * rounding) found.push_back(cell);
        least = std::min(least, distance);
      });
    }
  };
  for (const Cell target : targets) {
    for (int rise = 0; rise < cells.shape().rows && pitch * (rise - 1) <= least; ++rise) {
      for (const int way : {-1, 1})
        look_along(folded(target.row + way * rise, lattice.period().rows), target);
    }
  }
  return in_row_order(std::move(found));
}

}  // namespace gridroute::grid
