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
    : tobler_(std::holds_alternative<Tobler>(rule.slope_cost)),
      spacing_(rule.moves == Moves::hex ? nullptr : grid.spacing.get()),
      grades_{-rule.max_grade, rule.max_grade},
      any_rise_{-rule.max_drop, rule.max_rise} {
  if (tobler_) {
    constexpr double least_seconds_a_metre = 0.6;
    const bool knows_unit = rule.units == Units::world && grid.known_frame().crs;
    least_factor_ = least_seconds_a_metre * (knows_unit ? grid.frame->crs->metres : 1);
  }
  if (const auto* const table = std::get_if<SlopeTable>(&rule.slope_cost)) {
    table_ = *table;
    least_factor_ = std::ranges::min(table_, {}, &SlopeFactor::factor).factor;
    grades_ = {std::max(grades_.least, table_.front().grade),
               std::min(grades_.most, table_.back().grade)};
  }
  const Lattice lattice = grid.lattice(rule);
  for (Direction direction = 0; direction < most_directions; ++direction) {
    const double run = Lattice::distance_of_class(lattice.length_class(direction)) *
                       (grid.frame ? grid.frame->cell_side() : 1);
    per_run_[direction] = 1 / run;
    rises_[direction] = rises_over(run);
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
