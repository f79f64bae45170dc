// What a rule makes of the rise of a step: whether it is allowed, and what multiplies its cost.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>

#include "base/exponential.hpp"
#include "grid/grid_model.hpp"

namespace gridroute::grid {

/// Whether the rule forbids some steps for their slope, and whether it has any word on slopes.
bool limits_slopes(const Rule& rule);
bool minds_slopes(const Rule& rule);

/// The rule must outlive this.
class Slopes {
 public:
  /// For a grid with heights.
  Slopes(const GridModel& grid, const Rule& rule);

  double grade(double rise, Direction direction) const { return rise * per_run_[direction]; }
  /// Takes the heights at the step's ends. The limits are inclusive, however those were rounded.
  bool allow(double from, double to, Direction direction) const {
    const double rounding =
        2 * std::numeric_limits<double>::epsilon() * (std::abs(from) + std::abs(to));
    return (to - from - rounding <= most_rise_[direction]) &&
           (to - from + rounding >= least_rise_[direction]);
  }

  /// For a step that is allowed.
  double factor(double rise, Direction direction) const {
    if (tobler_) return toblers_factor(toblers_exponent(grade(rise, direction)));
    return table_.empty() ? 1 : looked_up(grade(rise, direction));
  }
  double least_factor() const { return least_factor_; }

  /// Tobler's function in two halves, of which the second turns into vector instructions.
  bool are_toblers() const { return tobler_; }
  static double toblers_exponent(double grade) {
    // A cliff is dear, but must not overflow.
    constexpr double largest_exponent = 500;
    return std::min(3.5 * std::abs(grade + 0.05), largest_exponent);
  }
  [[gnu::always_inline]] static double toblers_factor(double exponent) {
    return toblers_least * exponential(exponent);
  }

 private:
  static constexpr double toblers_least = 0.6;

  double looked_up(double grade) const;

  bool tobler_;
  std::span<const SlopeFactor> table_;
  double least_factor_ = 1;
  /// All three by direction.
  std::array<double, most_directions> per_run_{};
  std::array<double, most_directions> least_rise_{};
  std::array<double, most_directions> most_rise_{};
};

/// Rejects a number that a table may not hold; and a table with one, or that is too short or out of
/// order.
void check_slope_factor(SlopeFactor entry);
void check_slope_table(std::span<const SlopeFactor> table);

}  // namespace gridroute::grid
