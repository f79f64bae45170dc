// Reads a grid, a rule and some ends out of any bytes, and holds `Grid::path` and `Grid::paths`,
// with and without an index, to the plain Dijkstra and the route checker.
#include "choices.hpp"
#include "support/any_question.hpp"
#include "targets.hpp"

namespace gridroute::fuzz {
namespace {

/// Asks for each start with each goal, there and back.
void check_batch(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                 const Rule& rule) {
  std::vector<Query> queries;
  for (const Cell start : starts) {
    for (const Cell goal : goals) queries.insert(queries.end(), {{start, goal}, {goal, start}});
  }
  grid.paths(queries, rule, 1, [&](std::size_t index, const Route& route) {
    const Query& query = queries[index];
    require_best(route, grid, std::span(&query.start, 1), std::span(&query.goal, 1), rule);
  });
}

void check_any_angle(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                     bool prepared) {
  const Rule rule{.moves = Moves::any};
  if (prepared) grid.prepare(rule);
  require_best(grid.path(starts, goals, rule), grid, starts, goals, rule);
}

}  // namespace

void compare_searches(std::string_view bytes) {
  Choices choices(bytes);
  const Shape shape = choose_shape(choices);
  const Rule plain_rule = choose_rule(choices);
  const std::vector<Cell> starts = choose_ends(choices, shape);
  const std::vector<Cell> goals = choose_ends(choices, shape);
  const bool as_batch = choices.below(4) == 3;
  const bool prepared = choices.below(4) != 3;
  test::Setting setting{choose_grid(choices, shape), plain_rule};
  if (setting.grid.costs().index() == 0) check_any_angle(setting.grid, starts, goals, prepared);
  const test::Choose choose = [&](int count) { return choices.below(count); };
  test::add_step_rules(setting, choose, 4);
  test::add_end_rules(setting, choose, 4);
  auto& [grid, rule] = setting;

  const Route route = grid.path(starts, goals, rule);
  require_best(route, grid, starts, goals, rule);
  if (prepared) {
    grid.prepare(rule);
    require_best(grid.path(starts, goals, rule), grid, starts, goals, rule);
  }
  if (as_batch) check_batch(grid, starts, goals, rule);
  if (route) return;
  require(grid.explain(starts, goals, rule).status == route.status,
          "the explanation has another status");
  rule.nearest = true;
  require_best(grid.path(starts, goals, rule), grid, starts, goals, rule);
}

}  // namespace gridroute::fuzz
