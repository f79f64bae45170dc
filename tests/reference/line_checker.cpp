#include "reference/line_checker.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "planner/facade/grid_data.hpp"
#include "reference/plain_lines.hpp"

namespace gridroute::test {
namespace {

/// Calls `visit` with each cell of the grid near a leg.
template <class Visit>
void for_cells_near(Vertex from, Vertex to, Shape shape, Visit visit) {
  const auto cell = [](Vertex place) {
    return Cell{static_cast<int>(place.row), static_cast<int>(place.col)};
  };
  Window::around(std::array{cell(from), cell(to)}).grown(1, shape).for_each_cell(visit);
}

/// 0 if the line goes straight on, and 2 if it turns round.
int bends_at(Vertex before, Vertex at, Vertex after) {
  const Vertex in{at.row - before.row, at.col - before.col};
  const Vertex out{after.row - at.row, after.col - at.col};
  if (in.row * out.col != in.col * out.row) return 1;
  return in.row * out.row + in.col * out.col > 0 ? 0 : 2;
}

std::string check_legs(const Grid& grid, const Rule& rule, const Route& route) {
  const PlainLines plain(grid, rule.units);
  const auto& costs = grid.data().costs;
  double length = 0;
  double cost = 0;
  bool enters_wall = false;
  for (std::size_t i = 1; i < route.line.size(); ++i) {
    const Vertex from = route.line[i - 1];
    const Vertex to = route.line[i];
    const bool may_squeeze = rule.corners == Corners::always &&
                             std::abs(to.row - from.row) == std::abs(to.col - from.col);
    if (from == to || !(may_squeeze || plain.sees(from, to)))
      return concat("leg ", i, " is blocked");
    const double leg = plain.distance(from, to);
    length += leg;
    if (!rule.smooth) continue;
    for_cells_near(from, to, grid.shape(), [&](Cell cell) {
      const double share = share_within(from, to, cell);
      if (share < 1e-12) return;
      enters_wall = enters_wall || grid.blocked(cell);
      cost += share * leg * (costs ? (*costs)[cell] : 1);
    });
  }
  const auto differ = [](double a, double b) {
    return !(std::abs(a - b) <= 1e-9 * std::max(a, b));
  };
  if (enters_wall) return "it enters a blocked cell";
  if (differ(route.length, length)) return concat("its length is ", length);
  return differ(route.cost, rule.smooth ? cost : length) ? concat("its cost is ", cost) : "";
}

std::string check_points(const Rule& rule, const Route& route) {
  auto stop = rule.via.begin();
  std::int64_t bends = 0;
  for (std::size_t i = 0; i < route.line.size(); ++i) {
    while (stop != rule.via.end() && centre(*stop) == route.line[i]) ++stop;
    if (i == 0 || i + 1 == route.line.size()) continue;
    const int turn = bends_at(route.line[i - 1], route.line[i], route.line[i + 1]);
    if (turn == 0 && std::ranges::count(rule.via, route.line[i], centre) == 0)
      return concat("point ", i, " is neither a bend nor a stop");
    bends += turn;
  }
  if (stop != rule.via.end()) return "it misses a stop";
  if (route.steps + 1 != std::ssize(route.line)) return "its steps are not its legs";
  return route.bends == bends ? "" : concat("it has ", bends, " bends");
}

/// They are free and side by side, and between them they hold all of the line.
std::string check_cells(const Grid& grid, const Route& route) {
  const std::vector<Cell> cells = route.cells();
  if (cells.front() != route.waypoints.front() || cells.back() != route.waypoints.back())
    return "its cells have other ends";
  const auto is_gap = [](Cell one, Cell next) { return chebyshev(one, next) != 1; };
  if (std::ranges::adjacent_find(cells, is_gap) != cells.end()) return "its cells have a gap";
  const auto is_blocked = [&](Cell cell) { return grid.blocked(cell); };
  if (std::ranges::any_of(cells, is_blocked) || std::ranges::any_of(route.waypoints, is_blocked))
    return "one of its cells is blocked";
  for (std::size_t i = 1; i < route.line.size(); ++i) {
    double held = 0;
    for (const Cell cell : cells) held += share_within(route.line[i - 1], route.line[i], cell);
    if (held < 1 - 1e-9) return concat("its cells do not hold leg ", i);
  }
  return "";
}

}  // namespace

std::string check_line(const Grid& grid, std::span<const Cell> starts, Cell last, const Rule& rule,
                       const Route& route) {
  if (route.line.empty() || route.line.front() != centre(starts[route.start_index]) ||
      route.line.back() != centre(last))
    return "it has other ends";
  for (const std::string& fault :
       {check_legs(grid, rule, route), check_points(rule, route), check_cells(grid, route)}) {
    if (!fault.empty()) return fault;
  }
  return "";
}

}  // namespace gridroute::test
