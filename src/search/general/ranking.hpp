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

  /// For two ways to one state, of which `a` ends in a step of `step_cost`. What a tie lets pass
  /// adds up along a route, so each step may use only a part of its own share of the tolerance.
  bool better(Score a, Score b, double step_cost) const {
    constexpr double share = 1.0 / 32;
    // In units of the tolerance, two roundings of a sum.
    constexpr double rounding = 2 * std::numeric_limits<double>::epsilon() / cost_tolerance;
    return wins(a, b, tolerance_ * (share * step_cost + rounding * a.cost));
  }

  /// Whether `a` is better by any share of the tolerance, and so must not be dropped for `b`.
  bool may_win(Score a, Score b) const {
    return better(a, b, 0) || wins(a, b, tolerance_ * a.cost);
  }

  /// For two whole routes, where `least` is the least cost of any so far. They tie within the part
  /// of the tolerance that their steps have left.
  bool better_route(Score a, Score b, double least) const {
    const double highest_tied = least * (1 + tolerance_ / 2);
    return wins(a, b, std::max(a.cost, b.cost) <= highest_tied ? highest_tied : 0);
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
  /// Costs tie if they differ by at most `margin`.
  bool wins(Score a, Score b, double margin) const {
    const bool costs_tie = std::abs(a.cost - b.cost) <= margin;
    return costs_tie || (bends_first_ && a.bends != b.bends) ? a.bends < b.bends : a.cost < b.cost;
  }

  /// Drops the last bits, so that costs which differ by rounding alone mostly rank as equal.
  static double coarse(double cost) {
    return std::bit_cast<double>(std::bit_cast<std::uint64_t>(cost) & ~std::uint64_t{0xFFF});
  }

  bool bends_first_;
  double tolerance_;
};

}  // namespace gridroute::search
