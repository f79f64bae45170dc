#include "grid/slopes/slopes.hpp"

#include <functional>

namespace gridroute::grid {

bool limits_slopes(const Rule& rule) {
  return std::holds_alternative<SlopeTable>(rule.slope_cost) || rule.max_rise != Rule::unlimited ||
         rule.max_drop != Rule::unlimited || rule.max_grade != Rule::unlimited;
}

bool minds_slopes(const Rule& rule) {
  return limits_slopes(rule) || std::holds_alternative<Tobler>(rule.slope_cost);
}

Slopes::Slopes(const GridModel& grid, const Rule& rule)
    : tobler_(std::holds_alternative<Tobler>(rule.slope_cost)) {
  double least_grade = -rule.max_grade;
  double most_grade = rule.max_grade;
  if (tobler_) least_factor_ = toblers_least;
  if (const auto* const table = std::get_if<SlopeTable>(&rule.slope_cost)) {
    table_ = *table;
    least_factor_ = std::ranges::min(table_, {}, &SlopeFactor::factor).factor;
    least_grade = std::max(least_grade, table_.front().grade);
    most_grade = std::min(most_grade, table_.back().grade);
  }
  // A grade times its run may round down.
  const auto widened = [](double most) { return most + 1e-12 * std::abs(most); };
  const Lattice lattice = grid.lattice(rule);
  for (Direction direction = 0; direction < most_directions; ++direction) {
    const double run = Lattice::distance_of_class(lattice.length_class(direction)) *
                       (grid.frame ? grid.frame->resolution : 1);
    per_run_[direction] = 1 / run;
    most_rise_[direction] = widened(std::min(rule.max_rise, most_grade * run));
    least_rise_[direction] = -widened(std::min(rule.max_drop, -least_grade * run));
  }
}

double Slopes::looked_up(double grade) const {
  const auto above = std::ranges::upper_bound(table_.begin() + 1, table_.end() - 1, grade, {},
                                              &SlopeFactor::grade);
  const SlopeFactor low = above[-1];
  const SlopeFactor high = *above;
  const double share = std::clamp((grade - low.grade) / (high.grade - low.grade), 0.0, 1.0);
  return std::lerp(low.factor, high.factor, share);
}

void check_slope_factor(SlopeFactor entry) {
  constexpr double largest_number = 1e100;
  if (!(std::abs(entry.grade) <= largest_number))
    reject(about(OptionName::slope_cost), "a grade must be finite, not ",
           fact("value", entry.grade));
  if (std::isnan(entry.factor) || entry.factor < 0 || entry.factor > largest_number) {
    reject(about(OptionName::slope_cost), "a slope's factor must be from 0 to ", largest_number,
           ", not ", fact("value", entry.factor), "; a grade outside the table is impassable");
  }
}

void check_slope_table(std::span<const SlopeFactor> table) {
  if (table.size() < 2) {
    reject(about(OptionName::slope_cost),
           "a table of slope costs needs at least two grades, to interpolate between");
  }
  std::ranges::for_each(table, check_slope_factor);
  const auto fall = std::ranges::adjacent_find(table, std::greater_equal{}, &SlopeFactor::grade);
  if (fall != table.end()) {
    reject(about(OptionName::slope_cost), "a table of slope costs needs rising grades, but ",
           fact("value", fall[1].grade), " comes after ", fall->grade);
  }
}

}  // namespace gridroute::grid
