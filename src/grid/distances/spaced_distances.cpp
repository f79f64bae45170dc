#include "grid/distances/spaced_distances.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gridroute::grid {

SpacedDistances::SpacedDistances(const BitGrid& free, Radius radius, int first_row)
    : spacing_(*radius.spacing),
      radius_(radius.inclusive()),
      first_row_(first_row),
      cols_(free.shape().cols),
      reach_(std::min(radius.reach().cols, cols_ - 1)),
      walls_(free, radius.reach().rows),
      distances_(cols_) {
  across_.reserve(reach_ + 1);
  for (int cols = 0; cols <= reach_; ++cols) across_.push_back(spacing_.across(cols));
}

/// A curve counts only within the reach of its column.
void SpacedDistances::add(Curve next) {
  const auto overtakes = [&](const Curve& before, int col) {
    if (col < next.col - reach_) return false;
    return col > before.col + reach_ || squared_at(next, col) <= squared_at(before, col);
  };
  while (!envelope_.empty() && overtakes(envelope_.back(), envelope_.back().first))
    envelope_.pop_back();
  next.first = std::max(next.col - reach_, 0);
  if (!envelope_.empty()) {
    const Curve& before = envelope_.back();
    int loses = std::max(before.first, next.first - 1);
    int wins = std::min(std::max(before.col + reach_ + 1, next.first), cols_);
    while (wins - loses > 1) {
      const int tried = std::midpoint(loses, wins);
      (overtakes(before, tried) ? wins : loses) = tried;
    }
    next.first = wins;
  }
  if (next.first < cols_) envelope_.push_back(next);
}

void SpacedDistances::lower_to_envelope() {
  for (int end = cols_; !envelope_.empty(); envelope_.pop_back()) {
    const Curve& lowest = envelope_.back();
    for (int col = lowest.first; col < std::min(end, lowest.col + reach_ + 1); ++col)
      distances_[col] = std::min(distances_[col], squared_at(lowest, col));
    end = lowest.first;
  }
}

std::span<const double> SpacedDistances::next_row() {
  effort_.spend(20 * Work{cols_});
  walls_.look_down();
  const double row = first_row_ + walls_.row();
  std::ranges::fill(distances_, HUGE_VAL);
  for (const int way : {-1, 1}) {
    for (int col = 0; col < cols_; ++col) {
      const std::int64_t rise = way < 0 ? walls_.rise_above(col) : walls_.rise_below(col);
      if (rise <= walls_.reach())
        add({col, 0, spacing_.between(row, row + static_cast<double>(way * rise))});
    }
    lower_to_envelope();
  }
  for (double& distance : distances_) {
    if (distance > 0 && distance < HUGE_VAL) distance = spacing_.length_of(distance);
    if (distance > radius_) distance = HUGE_VAL;
  }
  return distances_;
}

}  // namespace gridroute::grid
