#pragma once

#include <cstddef>
#include <span>

#include "base/layers.hpp"
#include "gridroute/cell.hpp"

namespace gridroute::grid {

/// The ends of a question: at least one of each, all free, and no cell in both lists.
struct Ends {
  std::span<const Cell> starts;
  std::span<const Cell> goals;
  /// What a route pays, in cells, for beginning at each start and for ending at each goal. A list
  /// is empty if that is nothing. If it is not, no cell of its side comes twice.
  std::span<const double> start_costs{};
  std::span<const double> goal_costs{};

  bool one_each() const { return starts.size() == 1 && goals.size() == 1; }
  double start_cost(std::size_t start) const {
    return start_costs.empty() ? 0 : start_costs[start];
  }
  double goal_cost(std::size_t goal) const { return goal_costs.empty() ? 0 : goal_costs[goal]; }

  /// For the same routes, walked from their goals.
  Ends swapped() const { return {goals, starts, goal_costs, start_costs}; }
  /// With that goal alone, and without its cost.
  Ends towards(std::size_t goal) const { return {starts, goals.subspan(goal, 1), start_costs}; }
};

}  // namespace gridroute::grid
