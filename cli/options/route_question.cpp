#include "options/route_question.hpp"

#include <algorithm>
#include <utility>

#include "gridroute/earth.hpp"
#include "output/console.hpp"

namespace gridroute::cli {
namespace {

/// Moves a question from the outline of a raster to a `part` of that.
void move_onto(Map part, RouteQuestion& question) {
  question.map = std::move(part);
  const Cell corner = question.map.corner;
  for (std::vector<Cell>* const cells : {&question.starts, &question.goals, &question.rule.via}) {
    for (Cell& cell : *cells) cell = {cell.row - corner.row, cell.col - corner.col};
  }
  const auto is_outside = [shape = question.map.grid.shape()](Cell cell) {
    return !shape.contains(cell);
  };
  for (std::size_t place = 0; place < question.goals.size(); ++place) {
    if (!is_outside(question.goals[place])) question.goal_places.push_back(place);
  }
  std::erase_if(question.goals, is_outside);
  question.is_out_of_reach =
      question.goals.empty() || std::ranges::any_of(question.rule.via, is_outside);
  if (question.is_out_of_reach) question.rule.via.clear();
}

}  // namespace

RouteQuestion RouteQuestion::of(GridOptions& grid, const RuleOptions& rule, const EndOption& from,
                                const EndOption& to) {
  const bool may_be_windowed = rule.is_confined() && from.is_given() && to.is_given();
  const std::optional<Map> outline = may_be_windowed ? grid.outline_if_large() : std::nullopt;
  const Map map = outline ? *outline : grid.load();
  RouteQuestion question{map, rule.rule(map, grid.units()), from.cells(map, grid.units()),
                         to.cells(map, grid.units())};
  if (!outline) return question;
  move_onto(load_within_reach(map.grid, question.starts, question.rule,
                              [&](CellBox window) { return grid.load_window(window); }),
            question);
  std::ranges::for_each(question.map.diagnostics, warn);
  return question;
}

Route RouteQuestion::answer(const CallOptions& call) const {
  if (is_out_of_reach) return {.status = Status::no_route};
  Route route = map.grid.path(starts, goals, rule, call);
  if (route && !goal_places.empty()) route.goal_index = goal_places[route.goal_index];
  return route;
}

}  // namespace gridroute::cli
