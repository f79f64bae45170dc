// How an objective orders routes.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

#include "grid/path.hpp"
#include "gridroute/rule.hpp"

namespace gridroute::search {

/// The cost includes the bends' price.
struct Score {
  double cost;
  std::uint32_t bends;

  friend bool operator==(Score, Score) = default;
};

/// A key for a queue: what the objective minimizes first, and second.
struct Rank {
  double first;
  double second;

  static constexpr Rank last() {
    return {std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};
  }

  friend bool operator<(Rank a, Rank b) {
    return a.first < b.first || (a.first == b.first && a.second < b.second);
  }
  friend bool operator<=(Rank a, Rank b) { return !(b < a); }
};

class Ranking {
 public:
  explicit Ranking(Minimize minimize)
      : bends_first_(minimize == Minimize::bends || minimize == Minimize::bends_then_cost),
        tolerance_(minimize == Minimize::cost ? 0 : cost_tolerance) {}

  bool better(Score a, Score b) const {
    const bool costs_tie = std::abs(a.cost - b.cost) <= tolerance_ * std::min(a.cost, b.cost);
    return costs_tie || (bends_first_ && a.bends != b.bends) ? a.bends < b.bends : a.cost < b.cost;
  }

  Rank rank_of(Score score) const {
    const double bends = score.bends;
    return bends_first_ ? Rank{bends, coarse(score.cost)} : Rank{coarse(score.cost), bends};
  }

  /// The rank from which on no route can be better than `best`. One that costs a hair more still
  /// wins if it has fewer bends.
  Rank limit_for(Score best) const {
    Rank limit = rank_of(best);
    if (!bends_first_) limit.first *= 1 + 2 * tolerance_;
    return limit;
  }

 private:
  /// Drops the last bits, so that costs which differ by rounding alone mostly rank as equal.
  static double coarse(double cost) {
    return std::bit_cast<double>(std::bit_cast<std::uint64_t>(cost) & ~std::uint64_t{0xFFF});
  }

  bool bends_first_;
  double tolerance_;
};

}  // namespace gridroute::search
