#include "reference/route_checker.hpp"

#include <cmath>

#include "support/layers.hpp"

namespace gridroute::test {
namespace {

double length_of_step(const IndexedGrid& grid, const Rule& rule, Offset step) {
  return (is_diagonal(step) ? diagonal_length : 1) * grid.cell_side(rule.units);
}

bool close(double a, double b) { return std::abs(a - b) <= 1e-9 * std::max(a, b); }

std::string check_steps(const IndexedGrid& grid, const Rule& rule, const Route& route) {
  const std::vector<Cell> cells = route.cells();
  double cost = 0;
  double length = 0;
  std::vector<Cell> waypoints{cells.front()};
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const std::optional<double> step_cost = cost_of_step(grid, rule, cells[i - 1], cells[i]);
    if (!step_cost)
      return concat("the step from ", cells[i - 1], " to ", cells[i], " is forbidden");
    cost += *step_cost;
    length += length_of_step(grid, rule, cells[i] - cells[i - 1]);
    if (i >= 2 && cells[i] == cells[i - 2]) return concat("it reverses at ", cells[i - 1]);
    const bool last = i + 1 == cells.size();
    if (last || cells[i + 1] - cells[i] != cells[i] - cells[i - 1]) waypoints.push_back(cells[i]);
  }
  const std::int64_t bends = std::max<std::int64_t>(std::ssize(waypoints) - 2, 0);
  cost += static_cast<double>(bends) * rule.bend_cost;
  if (waypoints != route.waypoints) return "its waypoints are not its ends and bends";
  if (route.steps != std::ssize(cells) - 1) return concat("it has ", cells.size() - 1, " steps");
  if (route.bends != bends) return concat("it has ", bends, " bends");
  if (!close(route.length, length)) return concat("its length is ", length);
  if (!close(route.cost, cost)) return concat("its cost is ", cost);
  return {};
}

}  // namespace

std::optional<double> cost_of_step(const IndexedGrid& grid, const Rule& rule, Cell from, Cell to) {
  const BitGrid& free = grid.free();
  if (chebyshev(from, to) != 1 || !free[to]) return std::nullopt;
  if (is_diagonal(to - from)) {
    const int free_sides = int{free[{from.row, to.col}]} + int{free[{to.row, from.col}]};
    if (rule.moves == Moves::four || (rule.corners == Corners::never && free_sides < 2) ||
        (rule.corners == Corners::one_side && free_sides < 1)) {
      return std::nullopt;
    }
  }
  const double length = length_of_step(grid, rule, to - from);
  if (!grid.costs) return length;
  const Costs& costs = *grid.costs;
  return length * (rule.charge == Charge::entered ? costs[to] : (costs[from] + costs[to]) / 2);
}

std::string check_route(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                        const Rule& rule, const Route& route) {
  const std::vector<Cell>& waypoints = route.waypoints;
  if (waypoints.empty()) return "it is empty";
  if (route.start_index >= starts.size() || waypoints.front() != starts[route.start_index]) {
    return "it does not begin at the start that it names";
  }
  if (route.goal_index >= goals.size() || waypoints.back() != goals[route.goal_index]) {
    return "it does not end at the goal that it names";
  }
  if (grid.blocked(waypoints.front())) return "its start is blocked";
  if (waypoints.size() > 1) {
    const Heading first = heading_of(step_towards(waypoints[0], waypoints[1]));
    const Heading last =
        heading_of(step_towards(waypoints[waypoints.size() - 2], waypoints.back()));
    if (first != rule.leave.value_or(first)) return "it leaves the wrong way";
    if (last != rule.arrive.value_or(last)) return "it arrives the wrong way";
  }
  return check_steps(grid.data(), rule, route);
}

}  // namespace gridroute::test
