// The cost model of any rule on any grid.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>

#include "base/compiler.hpp"
#include "grid/cost_model.hpp"
#include "grid/moves/any_moves.hpp"
#include "grid/slopes/slopes.hpp"

namespace gridroute::grid {

/// Many steps, and room for their rates.
struct StepBatch {
  static constexpr std::size_t most_steps = 512;

  struct Step {
    /// By `Shape::index_of`.
    std::int64_t from;
    std::int64_t to;
    Direction direction;
  };

  std::size_t size = 0;
  std::array<Step, most_steps> steps{};
  std::array<double, most_steps> rates{};
};

/// A `Rate` of the cells' costs and the steps' slopes, either of which may be missing. Where cells
/// are not square, it also holds each step's `Lattice::stretch`.
class AnyRate {
 public:
  static constexpr bool uniform = false;

  AnyRate(const GridModel& grid, const Rule& rule, Travel travel);

  [[GRIDROUTE_INLINE]] double operator()(Direction way, std::int64_t first,
                                         std::int64_t second) const {
    const StepBatch::Step step = as_taken({first, second, way});
    const double rate = on_the_level(step);
    if (!slopes_) return rate;
    if (!allows(step.direction, step.from, step.to)) return HUGE_VAL;
    return std::min(rate * slopes_->factor(grade_of(step)), largest_cost);
  }
  double least() const { return least_; }

  /// The same for each step of a batch, with Tobler's function in a loop of its own. None of
  /// them may cross an edge of the grid.
  [[GRIDROUTE_INLINE]] void fill_in(StepBatch& batch) const {
    const std::span rates(batch.rates.data(), batch.size);
    if (!slopes_) {
      std::ranges::fill(rates, 1);
      multiply_by_level_rates(batch);
      return;
    }
    if (!slopes_->are_toblers()) {
      for (std::size_t i = 0; i < rates.size(); ++i)
        rates[i] = (*this)(batch.steps[i].direction, batch.steps[i].from, batch.steps[i].to);
      return;
    }
    const auto step_at = [&](std::size_t i) { return as_taken(batch.steps[i]); };
    for (std::size_t i = 0; i < rates.size(); ++i)
      rates[i] = Slopes::toblers_exponent(grade_of(step_at(i)));
    const double least = slopes_->least_factor();
    for (double& rate : rates) rate = least * exponential(rate);
    multiply_by_level_rates(batch);
    for (std::size_t i = 0; limits_slopes_ && i < rates.size(); ++i) {
      const auto [from, to, direction] = step_at(i);
      rates[i] = allows(direction, from, to) ? rates[i] : HUGE_VAL;
    }
  }

  /// Whether the rate is finite, for less than it takes to work it out. It travels forwards.
  bool allows(Direction direction, std::int64_t from, std::int64_t to) const {
    return !limits_slopes_ || slopes_->allow(heights_[from], heights_[to], direction, from);
  }
  /// Fetches ahead what steps to this cell will need.
  void expect(std::int64_t cell) const {
    costs_.expect(cell);
    heights_.expect(cell);
  }

 private:
  /// The step of a search, the way that a route takes it.
  StepBatch::Step as_taken(StepBatch::Step step) const {
    if (travel_ == Travel::forwards) return step;
    return {step.to, step.from, Lattice::reverse(step.direction)};
  }
  double grade_of(StepBatch::Step step) const {
    return slopes_->grade(heights_[step.to] - heights_[step.from], step.direction, step.from);
  }
  [[GRIDROUTE_INLINE]] double on_the_level(StepBatch::Step step) const {
    return (costs_ ? of_cells(step.direction, step.from, step.to) : 1) *
           lattice_.stretch(step.from, step.direction);
  }
  /// By what `on_the_level` gives, but with no branch on a step's direction.
  [[GRIDROUTE_INLINE]] void multiply_by_level_rates(StepBatch& batch) const {
    const auto multiply = [&](auto of_its_cells) {
      for (std::size_t i = 0, size = batch.size; i < size; ++i) {
        const StepBatch::Step step = batch.steps[i];
        const double level = of_its_cells(step) * lattice_.stretch(step.from, step.direction);
        batch.rates[i] = std::min(level * batch.rates[i], largest_cost);
      }
    };
    if (!costs_) {
      if (lattice_.spacing() != nullptr) multiply([](StepBatch::Step) { return 1.0; });
      return;
    }
    costs_.visit([&](const auto* costs) {
      if (charge_ == Charge::entered)
        return multiply([&](StepBatch::Step step) { return double{costs[as_taken(step).to]}; });
      multiply([&](StepBatch::Step step) {
        const auto* const from = costs + step.from;
        const auto& [strides, of_ends, of_crossed] = crossings_[step.direction];
        return of_ends * (double{*from} + costs[step.to]) +
               of_crossed * (double{from[strides[0]]} + from[strides[1]]);
      });
    });
  }
  double of_cells(Direction direction, std::int64_t from, std::int64_t to) const {
    if (charge_ == Charge::entered) return costs_[to];
    const double ends = costs_[from] + costs_[to];
    return is_knight_step(direction) ? (ends + of_crossed_cells(direction, from)) / 4 : ends / 2;
  }
  double of_crossed_cells(Direction knight_step, std::int64_t from) const;

  /// The cells that a step crosses, and the share that each of them and of its ends has in the
  /// mean.
  struct Crossing {
    std::array<std::int64_t, 2> strides{};
    double of_ends = 0.5;
    double of_crossed = 0;
  };

  Lattice lattice_;
  /// By direction.
  std::array<Crossing, most_directions> crossings_;
  Travel travel_;
  Charge charge_;
  ValueView costs_;
  ValueView heights_;
  std::optional<Slopes> slopes_;
  bool limits_slopes_;
  double least_;
};

/// Adds the links. The grid and the rule must outlive it, and it its heuristics.
class AnyModel : public CostModel<AnyMoves, AnyRate> {
 public:
  /// The cheaper of the open way to a goal, and that to any link plus the least from there on.
  class Heuristic {
   public:
    Heuristic(const AnyModel& model, std::span<const Cell> goals, std::optional<Direction> arrive);

    double cost_from(Cell cell) const {
      const double direct = to_goals_.cost_from(cell);
      if (direct <= after_link_) return direct;
      return std::min(direct, (to_links_ ? to_links_->cost_from(cell) : 0) + after_link_);
    }
    Estimate operator()(Cell cell, Direction came) const {
      return after_link_ < HUGE_VAL ? Estimate{cost_from(cell)} : to_goals_(cell, came);
    }

   private:
    AnyMoves::Heuristic to_goals_;
    /// Nothing if there are no links, or too many to weigh.
    std::optional<AnyMoves::Heuristic> to_links_;
    double after_link_ = HUGE_VAL;
  };

  AnyModel(const GridModel& grid, const Rule& rule, Travel travel = Travel::forwards);

  DirectionSet directions() const {
    return moves.directions() | (links_ != nullptr ? set_of(no_direction) : 0);
  }

  bool has_link_from(Cell cell) const {
    return links_ != nullptr && !links_->ways_from(cell, travel_).empty();
  }

  /// Calls `visit` with the step through each link from a free cell to another.
  template <class Visit>
  void for_each_link(const BitGrid& free, Cell from, Visit visit) const {
    if (links_ == nullptr) return;
    for (const Links::Way& way : links_->ways_from(from, travel_)) {
      if (free[way.to]) visit(Step<Cell>{way.to, no_direction, way.cost * cells_a_unit_});
    }
  }

  template <class Visit>
  void for_each_step(const BitGrid& free, Cell from, DirectionSet wanted, Visit visit) const {
    CostModel::for_each_step(free, from, wanted, visit);
    if ((wanted & set_of(no_direction)) != 0) for_each_link(free, from, visit);
  }

  Heuristic heuristic(std::span<const Cell> goals, std::optional<Direction> arrive) const {
    return {*this, goals, arrive};
  }
  const AnyModel& for_ranking() const { return *this; }

 private:
  const Links* links_;
  Travel travel_;
  double cells_a_unit_;
};

/// Calls `use` with the cost model of a rule on a grid: a plain one if that will do.
template <class Use>
auto with_cost_model(const GridModel& grid, const Rule& rule, Use use,
                     Travel travel = Travel::forwards) {
  if (is_plain(grid, rule)) return with_plain_model(grid, rule, use, travel);
  return use(AnyModel(grid, rule, travel));
}

}  // namespace gridroute::grid
