#include "support/line_verdicts.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "grid/window.hpp"
#include "reference/line_checker.hpp"
#include "reference/plain_lines.hpp"

namespace gridroute::test {
namespace {

/// To each of `goals`, by way of the stops and within the greatest cost.
std::vector<double> plain_line_costs(const PlainLines& plain, std::span<const Cell> starts,
                                     std::span<const Cell> goals, const Rule& rule) {
  double to_last_stop = 0;
  for (const Cell& stop : rule.via) {
    to_last_stop += plain.lengths(starts, {&stop, 1})[0];
    starts = {&stop, 1};
  }
  std::vector<double> costs = plain.lengths(starts, goals);
  for (double& cost : costs) {
    cost += to_last_stop;
    if (cost > rule.max_cost * (1 + 1e-9)) cost = HUGE_VAL;
  }
  return costs;
}

struct BestLine {
  double shortfall = HUGE_VAL;
  double cost = HUGE_VAL;
};

BestLine best_partial_line(const PlainLines& plain, Shape shape, std::span<const Cell> starts,
                           std::span<const Cell> goals, const Rule& rule) {
  std::vector<Cell> cells;
  Window::whole(shape).for_each_cell([&](Cell cell) { cells.push_back(cell); });
  const std::vector<double> costs = plain_line_costs(plain, starts, cells, rule);
  BestLine best;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    for (const Cell goal : goals) {
      const double gap = plain.distance(centre(cells[i]), centre(goal));
      if (std::isinf(costs[i]) || gap > std::min(best.shortfall, rule.tolerance) + 1e-9) continue;
      if (gap < best.shortfall - 1e-9 || costs[i] < best.cost) best = {gap, costs[i]};
    }
  }
  return best;
}

}  // namespace

std::string fault_of_line(const Route& route, const Grid& grid, std::span<const Cell> starts,
                          std::span<const Cell> goals, const Rule& rule) {
  const PlainLines plain(grid, rule.units);
  BestLine best{0, std::ranges::min(plain_line_costs(plain, starts, goals, rule))};
  Status status = Status::found;
  if (std::isinf(best.cost) && rule.nearest) {
    best = best_partial_line(plain, grid.shape(), starts, goals, rule);
    status = Status::partial;
  }
  if (std::isinf(best.cost)) {
    const auto is_blocked = [&](Cell cell) { return grid.blocked(cell); };
    status = std::ranges::all_of(goals, is_blocked) ? Status::goal_blocked : Status::no_route;
    if (std::ranges::all_of(starts, is_blocked)) status = Status::start_blocked;
  }
  if (route.status != status) return concat("the status should be ", name_of(status));
  if (std::isinf(best.cost)) return route || !route.line.empty() ? "there should be no line" : "";
  if (std::abs(route.cost - best.cost) > 1e-9 * best.cost)
    return concat("the cost should be ", best.cost, " and not ", route.cost);
  if (std::abs(route.shortfall - best.shortfall) > 1e-9)
    return concat("the shortfall should be ", best.shortfall);
  const Cell last = status == Status::found ? goals[route.goal_index] : route.waypoints.back();
  return check_line(grid, starts, last, rule, route);
}

}  // namespace gridroute::test
