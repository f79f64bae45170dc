#include "grid/distances/wall_distances.hpp"

#include <algorithm>

namespace gridroute::grid {

WallDistances::WallDistances(const BitGrid& free, double radius)
    : walls_(free, Radius{radius}.reach().rows),
      most_squared_(squared_within(radius)),
      envelope_(free.shape().cols),
      squared_(free.shape().cols) {}

void WallDistances::find_envelope() {
  const auto cols = static_cast<int>(squared_.size());
  envelope_.clear();
  for (int col = 0; col < cols; ++col) {
    const std::int64_t rise = std::min(walls_.rise_above(col), walls_.rise_below(col));
    if (rise > walls_.reach()) continue;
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
  walls_.look_down();
  find_envelope();
  const std::int64_t too_far = most_squared_ + 1;
  if (envelope_.empty()) std::ranges::fill(squared_, too_far);
  for (std::size_t i = 0; i < envelope_.size(); ++i) {
    const Parabola lowest = envelope_[i];
    const auto end = i + 1 < envelope_.size() ? envelope_[i + 1].first : std::ssize(squared_);
    for (int col = lowest.first; col < end; ++col)
      squared_[col] = std::min(lowest.at(col), too_far);
  }
  return squared_;
}

}  // namespace gridroute::grid
