#include "grid/soft_costs/wall_distances.hpp"

#include <algorithm>

#include "grid/clearance.hpp"

namespace gridroute::grid {
namespace {

constexpr int far_above = -max_side - 1;
constexpr int far_below = 2 * max_side + 1;

}  // namespace

WallDistances::WallDistances(const BitGrid& free, std::int64_t most_squared)
    : free_(free),
      most_squared_(most_squared),
      reach_(std::min(clearance_reach(most_squared), free.shape().rows)),
      above_(free.shape().cols, far_above),
      below_(free.shape().cols, far_below),
      sighted_(free.row_words()),
      envelope_(free.shape().cols),
      squared_(free.shape().cols) {}

/// Moves on by a row. A column that was in sight of nothing need only look at the row that has come
/// within reach, and one that has arrived at its blocked cell looks for the next.
void WallDistances::look_down() {
  const auto [rows, cols] = free_.shape();
  ++row_;
  const int last = std::min(row_ + reach_, rows - 1);
  for (int word = 0; word < free_.row_words(); ++word) {
    const Word on_grid = bits_through(std::min(cols - word * word_bits, word_bits) - 1);
    const Word here = ~free_.row(row_)[word] & on_grid;
    for_each_bit(here, [&](int bit) {
      above_[word * word_bits + bit] = row_;
      below_[word * word_bits + bit] = far_below;
    });
    sighted_[word] &= ~here;
    const auto look_at = [&](int row) {
      const Word found = ~free_.row(row)[word] & on_grid & ~sighted_[word];
      for_each_bit(found, [&](int bit) { below_[word * word_bits + bit] = row; });
      sighted_[word] |= found;
    };
    const Word looking = row_ == 0 ? on_grid : here;
    for (int row = row_ + 1; row < last && (looking & ~sighted_[word]) != 0; ++row) look_at(row);
    if (last > row_) look_at(last);
  }
}

void WallDistances::find_envelope() {
  const int cols = free_.shape().cols;
  envelope_.clear();
  for (int col = 0; col < cols; ++col) {
    const std::int64_t rise = std::min(row_ - above_[col], below_[col] - row_);
    if (rise > reach_) continue;
    Parabola next{col, 0, rise * rise};
    while (!envelope_.empty() &&
           next.at(envelope_.back().first) <= envelope_.back().at(envelope_.back().first))
      envelope_.pop_back();
    if (!envelope_.empty()) {
      const Parabola& before = envelope_.back();
      // Along a straight wall, each is the lowest in its own column.
      const bool is_level = before.col == col - 1 && before.height == next.height;
      const std::int64_t crossing =
          is_level ? col - 1 : (next.at(0) - before.at(0)) / (2 * std::int64_t{col - before.col});
      if (crossing + 1 >= cols) continue;
      next.first = static_cast<int>(crossing + 1);
    }
    envelope_.push_back(next);
  }
}

std::span<const std::int64_t> WallDistances::next_row() {
  look_down();
  find_envelope();
  const std::int64_t too_far = most_squared_ + 1;
  if (envelope_.empty()) std::ranges::fill(squared_, too_far);
  for (std::size_t i = 0; i < envelope_.size(); ++i) {
    const Parabola lowest = envelope_[i];
    const int end = i + 1 < envelope_.size() ? envelope_[i + 1].first : free_.shape().cols;
    for (int col = lowest.first; col < end; ++col)
      squared_[col] = std::min(lowest.at(col), too_far);
  }
  return squared_;
}

}  // namespace gridroute::grid
