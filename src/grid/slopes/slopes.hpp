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

  /// Each takes a step by its direction, and by the cell that it leaves as `Shape::index_of` gives
  /// that.
  double grade(double rise, Direction direction, std::int64_t cell) const {
    const double on_squares = rise * per_run_[direction];
    return spacing_ != nullptr ? on_squares / spacing_->stretch(cell, direction) : on_squares;
  }
  /// Takes the heights at the step's ends. The limits are inclusive, however those were rounded.
  bool allow(double from, double to, Direction direction, std::int64_t cell) const {
    const double rounding =
        2 * std::numeric_limits<double>::epsilon() * (std::abs(from) + std::abs(to));
    const auto [least, most] =
        spacing_ != nullptr ? rises_over(spacing_->stretch(cell, direction) / per_run_[direction])
                            : rises_[direction];
    return (to - from - rounding <= most) && (to - from + rounding >= least);
  }

  /// For the grade of a step that is allowed.
  double factor(double grade) const {
    if (tobler_) return least_factor_ * exponential(toblers_exponent(grade));
    return table_.empty() ? 1 : looked_up(grade);
  }
  double least_factor() const { return least_factor_; }

  /// Tobler's factor is the least one times the `exponential` of this. Apart, that second half
  /// turns into vector instructions.
  bool are_toblers() const { return tobler_; }
  static double toblers_exponent(double grade) {
    // A cliff is dear, but must not overflow.
    constexpr double largest_exponent = 500;
    return std::min(3.5 * std::abs(grade + 0.05), largest_exponent);
  }

 private:
  struct Range {
    double least;
    double most;
  };

  /// Those that a step may have whose run is so long.
  Range rises_over(double run) const {
    // A grade times its run may round down.
    const auto widened = [](double most) { return most + 1e-12 * std::abs(most); };
    return {-widened(std::min(-any_rise_.least, -grades_.least * run)),
            widened(std::min(any_rise_.most, grades_.most * run))};
  }
  double looked_up(double grade) const;

  bool tobler_;
  std::span<const SlopeFactor> table_;
  double least_factor_ = 1;
  /// A grade is always that on the ground, whatever the rule's units.
  const Spacing* spacing_;
  Range grades_;
  Range any_rise_;
  /// Both by direction, on square cells.
  std::array<double, most_directions> per_run_{};
  std::array<Range, most_directions> rises_{};
};

/// Rejects a number that a table may not hold; and a table with one, or that is too short or out of
/// order.
void check_slope_factor(SlopeFactor entry);
void check_slope_table(std::span<const SlopeFactor> table);

}  // namespace gridroute::grid
