#include "explain/limits/limits.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "explain/pinch.hpp"
#include "explain/variations.hpp"
#include "explain/words.hpp"
#include "grid/moves/any_moves.hpp"
#include "planner/measure.hpp"
#include "planner/reachable.hpp"
#include "search/journeys/fringe.hpp"

namespace gridroute::explain {
namespace {

/// Below a limit by more than its rounding.
double just_below(double limit) { return limit * (1 - 4 * cost_tolerance); }

/// In cells, the shortest escape from any of `ends` to a free cell; 0 if there is none.
double way_out(const Question& question, std::span<const Cell> ends, Travel travel) {
  Fringe fringe(question.grid(), question.rule(), ends, HUGE_VAL, travel);
  const Fringe::Way* const way = fringe.settle_free();
  return way != nullptr ? way->length.length() : 0;
}

}  // namespace

std::optional<Explanation> closed_by_max_cost(const Question& question) {
  Rule rule = question.rule();
  rule.max_cost = Rule::unlimited;
  std::optional<double> least;
  // With an escape the first route is the one that escapes the least, and need not be the cheapest.
  do {
    const Course course = cheapest_course(question.grid(), question.given(), rule);
    if (course.empty()) break;
    const double cost = cost_along(question.grid(), rule, course);
    if (!is_affordable(cost, rule.max_cost)) break;
    least = cost;
    rule.max_cost = just_below(*least);
  } while (rule.escape > 0);
  if (!least) return std::nullopt;
  Explanation explanation = no_route(
      Explanation::Code::max_cost, concat("the cheapest route costs ", at_least_in_words(*least, 6),
                                          rule.smooth ? " before smoothing" : ""));
  explanation.limit = OptionName::max_cost;
  explanation.needed = least;
  return explanation;
}

bool is_enough_to_lift(const Question& question, OptionName limit, double value) {
  Rule rule = question.rule();
  switch (limit) {
    case OptionName::max_rise: rule.max_rise = value; break;
    case OptionName::max_drop: rule.max_drop = value; break;
    case OptionName::max_grade: rule.max_grade = value; break;
    default: rule.escape = value;
  }
  return has_route(question.grid(), question.given(), rule);
}

std::optional<Explanation> closed_by_body(const Question& question) {
  const IndexedGrid& grid = question.grid();
  if (grid.body == one_cell) return std::nullopt;
  const IndexedGrid small = changed(grid, [](GridModel& model) { model.body = one_cell; });
  if (!has_route(small, question.given(), question.rule())) return std::nullopt;
  const Cell place = narrowest_place(small, grid, question.given(), question.rule());
  Explanation explanation = no_route(
      Explanation::Code::body,
      concat(body_in_words(grid.body), " does not fit at ", place_in_words(question, place)));
  explanation.pinch = place;
  return explanation;
}

std::optional<Explanation> closed_by_exits(const Question& question) {
  const IndexedGrid& grid = question.grid();
  if (!grid.exits) return std::nullopt;
  Rule rule = question.rule();
  rule.bend_cost = 0;
  const Course course = cheapest_course(
      changed(grid, [](GridModel& model) { model.exits = nullptr; }), question.given(), rule);
  if (course.empty()) return std::nullopt;

  // Of the steps that are forbidden, one that no other way makes up for tells the most.
  const BitGrid reached = reachable_cells(grid, question.given().starts, rule);
  const AnyMoves moves(grid, rule);
  std::optional<std::pair<Cell, Direction>> blamed;
  course.for_each_step(moves, [&](Cell from, Cell to, Direction direction) {
    const bool forbidden = direction != no_direction && moves.allowed(from, set_of(direction)) == 0;
    if (forbidden && (!blamed || (reached[from] && !reached[to]))) blamed = {from, direction};
  });
  const auto [cell, direction] = *blamed;
  Explanation explanation = no_route(
      Explanation::Code::exits,
      concat("one-way cells close the way; ", place_in_words(question, cell), " cannot be left ",
             is_knight_step(direction)
                 ? "by a knight's step"
                 : concat("heading ", heading_in_words(all_headings[direction]))));
  explanation.pinch = cell;
  return explanation;
}

std::optional<Link> link_in_wrong_direction(const Question& question) {
  const IndexedGrid& grid = question.grid();
  if (!grid.links) return std::nullopt;
  std::vector<Link> links(grid.links->given().begin(), grid.links->given().end());
  for (Link& link : links) link.both_ways = true;
  const IndexedGrid two_way = changed(grid, [&](GridModel& model) {
    model.links = std::make_shared<const Links>(grid.shape, std::move(links));
  });
  const Course course = cheapest_course(two_way, question.given(), question.rule());
  if (course.empty()) return std::nullopt;
  std::optional<Link> blamed;
  course.for_each_step(grid.lattice(question.rule()), [&](Cell from, Cell to, Direction direction) {
    if (direction == no_direction && !grid.links->join(from, to)) blamed = Link{to, from};
  });
  return blamed;
}

std::optional<double> escape_needed(const Question& question) {
  const IndexedGrid& grid = question.grid();
  const Ends ends = question.given();
  const double side = grid.cell_side(question.rule().units);
  constexpr double more_cells = 8;
  Rule rule = question.rule();
  rule.bend_cost = 0;
  rule.escape =
      side * (more_cells +
              2 * std::max({ends.escape.head, way_out(question, ends.starts, Travel::forwards),
                            way_out(question, ends.goals, Travel::backwards)}));
  std::optional<double> least;
  // A route makes the sum of its two stretches the least, and not the longer of them.
  while (rule.escape > question.rule().escape) {
    const Course course = cheapest_course(grid, ends, rule);
    if (course.empty()) break;
    least = side * std::max(course.escaped.head, course.escaped.tail);
    rule.escape = just_below(*least);
  }
  return least;
}

}  // namespace gridroute::explain
