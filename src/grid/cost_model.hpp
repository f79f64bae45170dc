// The one definition of which steps leave a cell, what each costs, and a lower bound on the rest of
// a route. A step costs its length, which a `MoveSet` gives, times a `Rate`.
//
// `AnyModel` serves every rule. The searches that know only square cells and their costs use
// `SquareMoves` and the rates of rates.hpp, which spare them all choices at run time.
#pragma once

#include <cmath>
#include <concepts>
#include <optional>
#include <span>
#include <variant>

#include "grid/grid_model.hpp"
#include "grid/moves/square_moves.hpp"
#include "grid/rates.hpp"

namespace gridroute::grid {

/// Where steps lead and how long they are. A step need not have one that leads back. One that has a
/// heading takes its number as its direction.
template <class T>
concept MoveSet = requires(const T moves, const BitGrid& free, Cell cell, Direction direction,
                           const typename T::Heuristic heuristic) {
  { moves.directions() } -> std::same_as<DirectionSet>;
  // The direction that would undo a step.
  { moves.reverse(direction) } -> std::same_as<Direction>;
  // The legal steps from a free cell, as the narrowest integer that holds a set of directions.
  { moves.exits(free, cell) } -> std::same_as<typename T::Exits>;
  { moves.after(cell, direction) } -> std::same_as<Cell>;
  // Steps of one length form a class, numbered from 0 up to `T::lengths`, excluded.
  { moves.length_class(direction) } -> std::same_as<int>;
  // What such a step counts for in the cost, and how long it really is.
  { moves.length_of_class(T::lengths - 1) } -> std::same_as<double>;
  { moves.distance_of_class(T::lengths - 1) } -> std::same_as<double>;
  // What the step from a cell, given by its index, is longer by where cells are not square.
  { moves.stretch(std::int64_t{}, direction) } -> std::same_as<double>;
  // The same moves in units in which sums of lengths are exact, if there are such units.
  { moves.with_whole_lengths() } -> std::same_as<T>;
  { moves.cell_length() } -> std::same_as<double>;
  { moves.leg_between(cell, cell) } -> std::same_as<Leg>;
  // It must never fall by more than a step adds.
  { heuristic(cell, direction) } -> std::same_as<Estimate>;
};

/// The cost of a step for each unit of its length. It may differ with the way that the step goes,
/// and is infinite if the step is forbidden.
template <class T>
concept Rate = requires(const T rate, Direction direction, std::int64_t from, std::int64_t to) {
  { T::uniform } -> std::convertible_to<bool>;
  { rate(direction, from, to) } -> std::same_as<double>;
  { rate.least() } -> std::same_as<double>;
};

/// Costs are in cells, whatever the rule's units.
template <MoveSet MovesType, Rate RateType>
struct CostModel {
  static constexpr bool uniform = RateType::uniform;

  /// It holds `no_direction` if a step may have that.
  DirectionSet directions() const { return moves.directions(); }

  /// For cells given by `Shape::index_of`.
  double step_cost(Direction direction, std::int64_t from, std::int64_t to) const {
    return moves.length_of_class(moves.length_class(direction)) * rate(direction, from, to);
  }

  /// Calls `visit` with each legal step from a free cell that has a `wanted` direction.
  template <class Visit>
  void for_each_step(const BitGrid& free, Cell from, DirectionSet wanted, Visit visit) const {
    const Shape shape = free.shape();
    for_each_bit(moves.exits(free, from) & wanted, [&](Direction direction) {
      const Cell to = moves.after(from, direction);
      const double cost = step_cost(direction, shape.index_of(from), shape.index_of(to));
      if (uniform || cost < HUGE_VAL) visit(Step<Cell>{to, direction, cost});
    });
  }

  /// For at least one goal.
  auto heuristic(std::span<const Cell> goals, std::optional<Direction> arrive) const {
    return typename MovesType::Heuristic(moves, goals, arrive, rate.least());
  }

  /// The model by which to compare routes. If it can, it makes those that tie compare equal.
  CostModel for_ranking() const { return {uniform ? moves.with_whole_lengths() : moves, rate}; }

  MovesType moves;
  RateType rate;
};

template <class MovesType, class RateType>
CostModel(MovesType, RateType) -> CostModel<MovesType, RateType>;

/// Calls `use` with the `Rate` of a grid's cells.
template <class Use>
auto with_cell_rate(const GridModel& grid, Charge charge, Travel travel, Use use) {
  if (!grid.costs) return use(UniformRate{});
  const double least = grid.costs->least();
  return std::visit(
      [&]<class Cost>(const Buffer<Cost>& costs) {
        if (charge == Charge::entered && travel == Travel::forwards)
          return use(EnteredRate<Cost>{costs.data(), least});
        return use(SharedRate<Cost>{costs.data(), least, charge == Charge::mean ? 0.5 : 1});
      },
      grid.costs->values());
}

/// Whether steps lead to the 4 or 8 neighbours of a square cell, lead back, and cost only what
/// their cells do.
bool is_plain(const GridModel& grid, const Rule& rule);

/// Calls `use` with the `CostModel` of a rule that `is_plain`.
template <class Use>
auto with_plain_model(const GridModel& grid, const Rule& rule, Use use,
                      Travel travel = Travel::forwards) {
  return with_cell_rate(grid, rule.step_charge(), travel,
                        [&](auto rate) { return use(CostModel{SquareMoves(rule), rate}); });
}

}  // namespace gridroute::grid
