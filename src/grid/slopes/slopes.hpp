// What a rule makes of the rise of a step: whether it is allowed, and what multiplies its cost.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "grid/grid_model.hpp"

namespace gridroute::grid {

/// Whether the rule forbids some steps for their slope, and whether it has any word on slopes.
bool limits_slopes(const Rule& rule);
bool minds_slopes(const Rule& rule);

/// Steps are given by their `Lattice::length_class`. The rule must outlive this.
class Slopes {
 public:
  /// For a grid with heights.
  Slopes(const GridModel& grid, const Rule& rule);

  double grade(double rise, int length_class) const { return rise * per_run_[length_class]; }
  bool allow(double rise, int length_class) const {
    return rise <= most_rise_[length_class] && rise >= least_rise_[length_class];
  }

  /// For a step that is allowed.
  double factor(double rise, int length_class) const {
    if (!tobler_) return table_.empty() ? 1 : looked_up(grade(rise, length_class));
    // A cliff is dear, but must not overflow.
    constexpr double largest_exponent = 500;
    const double exponent = 3.5 * std::abs(grade(rise, length_class) + 0.05);
    return least_factor_ * std::exp(std::min(exponent, largest_exponent));
  }
  double least_factor() const { return least_factor_; }

 private:
  double looked_up(double grade) const;

  bool tobler_;
  std::span<const SlopeFactor> table_;
  double least_factor_ = 1;
  std::array<double, 3> per_run_{};
  std::array<double, 3> least_rise_{};
  std::array<double, 3> most_rise_{};
};

/// Rejects a number that a table may not hold; and a table with one, or that is too short or out of
/// order.
void check_slope_factor(SlopeFactor entry);
void check_slope_table(std::span<const SlopeFactor> table);

}  // namespace gridroute::grid
