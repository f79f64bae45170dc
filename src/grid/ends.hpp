#pragma once

#include <cstddef>
#include <optional>
#include <span>

#include "base/layers.hpp"
#include "gridroute/cell.hpp"

namespace gridroute::grid {

/// In cells, how much of a route's beginning and of its end may lie where only the clearance or a
/// zone blocks.
struct Escape {
  double head = 0;
  double tail = 0;

  bool any() const { return head > 0 || tail > 0; }
};

/// The ends of a question: at least one of each. Unless there is an escape, all are free; and
/// unless there are stops, no cell is in both lists.
struct Ends {
  std::span<const Cell> starts;
  std::span<const Cell> goals;
  /// What a route pays, in cells, for beginning at each start and for ending at each goal. A list
  /// is empty if that is nothing. If it is not, no cell of its side comes twice.
  std::span<const double> start_costs{};
  std::span<const double> goal_costs{};
  Escape escape{};

  bool one_each() const { return starts.size() == 1 && goals.size() == 1; }
  double start_cost(std::size_t start) const {
    return start_costs.empty() ? 0 : start_costs[start];
  }
  double goal_cost(std::size_t goal) const { return goal_costs.empty() ? 0 : goal_costs[goal]; }

  /// A cell that is both a start and a goal, if there is one.
  std::optional<Cell> shared_cell() const;

  /// For the same routes, walked from their goals.
  Ends swapped() const {
    return {goals, starts, goal_costs, start_costs, {escape.tail, escape.head}};
  }
  /// With that goal alone, and without its cost.
  Ends towards(std::size_t goal) const { return {starts, goals.subspan(goal, 1), start_costs}; }
};

/// Whether a search should spread from the starts: they are the fewer, or lie so close together
/// that they spread as one.
bool spreads_from_starts(Ends ends);

}  // namespace gridroute::grid
