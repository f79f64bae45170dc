#include "support/verdicts.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "reference/plain_dijkstra.hpp"
#include "reference/plain_steps.hpp"
#include "reference/route_checker.hpp"
#include "support/fixtures.hpp"
#include "support/line_verdicts.hpp"

namespace gridroute::test {
namespace {

using Cells = std::span<const Cell>;

/// With an escape, an end is blocked unless that could join it to a free cell.
Status status_without_route(const Grid& grid, Cells starts, Cells goals, const Rule& rule) {
  const auto is_blocked = [&](Cell cell) { return grid.blocked(cell); };
  const bool starts_are_blocked = std::ranges::all_of(starts, is_blocked);
  if (rule.escape == 0 || (!starts_are_blocked && !std::ranges::all_of(goals, is_blocked))) {
    if (starts_are_blocked) return Status::start_blocked;
    return std::ranges::all_of(goals, is_blocked) ? Status::goal_blocked : Status::no_route;
  }
  Rule steps = rule;
  steps.via.clear();
  steps.leave = steps.arrive = std::nullopt;
  steps.leave_any = steps.arrive_any = {};
  steps.minimize = Minimize::cost;
  steps.bend_cost = 0;
  steps.max_cost = Rule::unlimited;
  if (plain_reach(grid, starts, steps).empty()) return Status::start_blocked;
  std::vector<Cell> free;
  for (int index = 0; index < grid.shape().area(); ++index)
    free.push_back({index / grid.shape().cols, index % grid.shape().cols});
  std::erase_if(free, is_blocked);
  const std::optional<Optimum> way_in = plain_dijkstra(grid, free, goals, steps);
  return way_in && way_in->escaped <= rule.escape * (1 + 1e-9) ? Status::no_route
                                                               : Status::goal_blocked;
}

std::string fault_beside(const Optimum& best, const Route& route, const Rule& rule) {
  if (std::abs(route.escaped - best.escaped) > 1e-9 * best.escaped)
    return concat("it escapes for ", route.escaped, ", not ", best.escaped);
  if (rule.minimize != Minimize::bends && std::abs(route.cost - best.cost) > 1e-9 * best.cost)
    return concat("the cost is ", route.cost, ", not ", best.cost);
  if (rule.minimize != Minimize::cost && route.bends != best.bends)
    return concat("it has ", route.bends, " bends, not ", best.bends);
  return {};
}

/// Where a partial route may end, and how far that is from a goal.
struct Nearest {
  std::vector<Cell> cells;
  double shortfall = HUGE_VAL;
};

Nearest nearest_reachable(const Grid& grid, Cells starts, Cells goals, const Rule& rule) {
  const PlainSteps plain(grid, rule);
  const auto shortfall = [&](Cell cell) {
    double least = HUGE_VAL;
    for (const Cell goal : goals) least = std::min(least, plain.distance(cell, goal));
    return least;
  };
  Nearest nearest{plain_reach(grid, starts, rule)};
  for (const Cell cell : nearest.cells)
    nearest.shortfall = std::min(nearest.shortfall, shortfall(cell));
  const double rounding = 1e-9 * grid.data().cell_side(rule.units);
  std::erase_if(nearest.cells,
                [&](Cell cell) { return shortfall(cell) > nearest.shortfall + rounding; });
  if (nearest.shortfall > rule.tolerance + rounding) nearest.cells.clear();
  return nearest;
}

std::string fault_of_partial(Route route, const Nearest& nearest, const Grid& grid, Cells starts,
                             const Rule& rule) {
  if (route.status != Status::partial) return "the status should be partial";
  if (std::abs(route.shortfall - nearest.shortfall) > 1e-9 * grid.data().cell_side(rule.units))
    return concat("the shortfall should be ", nearest.shortfall);
  route.goal_index =
      std::ranges::find(nearest.cells, route.waypoints.back()) - nearest.cells.begin();
  const std::string fault = fault_beside(
      *plain_dijkstra(grid, starts, nearest.cells, rule, Tail::forbidden), route, rule);
  return fault.empty() ? check_route(grid, starts, nearest.cells, rule, route) : fault;
}

std::string fault_of(const Route& route, const Grid& grid, Cells starts, Cells goals,
                     const Rule& rule) {
  const std::optional<Optimum> best = plain_dijkstra(grid, starts, goals, rule);
  if (!best && rule.nearest) {
    const Nearest nearest = nearest_reachable(grid, starts, goals, rule);
    if (!nearest.cells.empty()) return fault_of_partial(route, nearest, grid, starts, rule);
  }
  const Status status = best ? Status::found : status_without_route(grid, starts, goals, rule);
  if (route.status != status) return concat("the status should be ", name_of(status));
  if (!best) return route ? "there should be no waypoints" : "";
  const std::string fault = fault_beside(*best, route, rule);
  return fault.empty() ? check_route(grid, starts, goals, rule, route) : fault;
}

std::string listed_cells(Cells cells) {
  return testing::PrintToString(std::vector(cells.begin(), cells.end()));
}

}  // namespace

std::string question_in_words(const Grid& grid, Cells starts, Cells goals, const Rule& rule) {
  std::string text =
      concat("from ", listed_cells(starts), " to ", listed_cells(goals), " with moves ",
             word_for(rule.moves), ", corners ", word_for(rule.corners), ", charge ",
             word_for(rule.charge), ", minimize ", word_for(rule.minimize));
  const auto add = [&](bool given, const auto&... parts) {
    text += given ? concat(", ", parts...) : "";
  };
  const Rule usual;
  for (const auto& [name, member] :
       {std::pair("bend cost ", &Rule::bend_cost), std::pair("max rise ", &Rule::max_rise),
        std::pair("max drop ", &Rule::max_drop), std::pair("max grade ", &Rule::max_grade),
        std::pair("max cost ", &Rule::max_cost), std::pair("tolerance ", &Rule::tolerance),
        std::pair("escape ", &Rule::escape)})
    add(rule.*member != usual.*member, name, rule.*member);
  add(!rule.leaves().empty(), "leave ", words_for(rule.leaves()));
  add(!rule.arrives().empty(), "arrive ", words_for(rule.arrives()));
  add(rule.facing.has_value(), "facing ", word_for(rule.facing.value_or(Heading{})));
  add(rule.diagonal.has_value(), "diagonal ", rule.diagonal.value_or(0));
  add(rule.hex.has_value(), word_for(rule.hex.value_or(Hex{})));
  add(rule.slope_cost.index() > 0, rule.slope_cost.index() == 1 ? "tobler" : "a slope table");
  add(!rule.via.empty(), "via ", listed_cells(rule.via));
  add(rule.nearest, "nearest");
  add(rule.smooth, "smooth");
  add(rule.units == Units::world, "world");
  add(grid.wrap() != Wrap::none, "wrap ", word_for(grid.wrap()));
  add(grid.body().area() > 1, "body ", grid.body());
  add(grid.clearance() > 0, "clearance ", grid.clearance());
  add(!grid.zones().empty(), grid.zones().size(), " zones");
  add(grid.costs().index() > 0, "costs");
  add(!grid.exits().empty(), "exits");
  for (const Link& link : grid.links())
    add(true, link.from, link.both_ways ? " <> " : " > ", link.to, " for ", link.cost);
  return concat(text, " on\n", drawing_of(grid));
}

testing::AssertionResult is_best(const Route& route, const Grid& grid, Cells starts, Cells goals,
                                 const Rule& rule) {
  const std::string fault =
      (rule.moves == Moves::any ? fault_of_line : fault_of)(route, grid, starts, goals, rule);
  if (fault.empty()) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << fault << "\n"
         << name_of(route.status) << " by " << listed_cells(route.waypoints) << ' '
         << question_in_words(grid, starts, goals, rule);
}

testing::AssertionResult is_best(const Route& route, const Grid& grid, Cell start, Cell goal,
                                 const Rule& rule) {
  return is_best(route, grid, std::span(&start, 1), std::span(&goal, 1), rule);
}

}  // namespace gridroute::test
