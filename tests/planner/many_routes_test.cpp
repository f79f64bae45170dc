// Flows, movement ranges, corridors and matrices under any steps, against the plain search.
#include <algorithm>
#include <cmath>

#include "grid/steps.hpp"
#include "reference/plain_dijkstra.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

bool ties(double a, double b) {
  return a == b || std::abs(a - b) <= 1e-9 * std::max(std::min(std::abs(a), std::abs(b)), 1e-3);
}

double plain_cost(const Grid& grid, std::span<const Cell> starts, std::span<const Cell> goals,
                  const Rule& rule) {
  const std::optional<Optimum> best = plain_dijkstra(grid, starts, goals, rule);
  return best ? best->cost : HUGE_VAL;
}

/// A rule that a field takes.
Setting random_steps_on(Random& random, Shape shape) {
  Setting setting{random_grid_of_either_kind(random, shape), random_cost_rule(random)};
  add_step_rules(setting, [&](int count) { return random.between(0, count - 1); }, 8);
  return setting;
}

struct TreeCase {
  Grid grid;
  Rule rule;
  std::vector<Cell> roots;
  FieldOptions options;
  bool flows;

  double initial(std::size_t root) const {
    return options.initial.empty() ? 0 : options.initial[root];
  }

  double truth_at(Cell cell) const {
    double best = HUGE_VAL;
    for (std::size_t i = 0; i < roots.size(); ++i) {
      const std::span<const Cell> root(&roots[i], 1);
      best = std::min(best, initial(i) + (flows ? plain_cost(grid, {&cell, 1}, root, rule)
                                                : plain_cost(grid, root, {&cell, 1}, rule)));
    }
    return best <= options.max_cost + 1e-9 ? best : HUGE_VAL;
  }

  void expect_route(const RouteTree& tree, Cell cell) const {
    const double cost = tree.field()[cell];
    ASSERT_PRED2(ties, cost, truth_at(cell));
    const Route route = tree.route(cell);
    ASSERT_EQ(static_cast<bool>(route), std::isfinite(cost));
    if (!route) return;
    Route alone = route;
    const std::size_t root = std::exchange(flows ? alone.goal_index : alone.start_index, 0);
    ASSERT_PRED2(ties, initial(root) + route.cost, cost);
    ASSERT_TRUE(is_best(alone, grid, flows ? cell : roots[root], flows ? roots[root] : cell, rule));
    const CellBox window = tree.window();
    EXPECT_EQ(tree.field().nearest[window.shape.index_of(Cell{} + (cell - window.corner))], root);
    const std::vector<Cell> cells = route.cells();
    const std::optional<Cell> next = tree.next(cell);
    ASSERT_EQ(next.has_value(), cells.size() > 1);
    if (next) {
      EXPECT_EQ(*next, cells[flows ? 1 : cells.size() - 2]);
    }
  }
};

}  // namespace

TEST(RouteTree, HoldsTheBestRouteOfEachCell) {
  Random random(91);
  for (int i = 0; i < cases(1'500); ++i) {
    const bool is_large = i % 10 == 0;
    const Shape shape =
        is_large ? Shape{40, 260} : Shape{random.between(1, 24), random.between(1, 36)};
    const auto [grid, rule] = random_steps_on(random, shape);
    TreeCase test{
        grid, rule, random_ends(random, grid), {.return_nearest = true}, random.chance(50)};
    if (is_large) test.roots.resize(1);
    if (is_large || random.chance(30)) test.options.max_cost = random.between(0, 12) + 0.123;
    for (std::size_t root = 0; i % 3 == 0 && root < test.roots.size(); ++root)
      test.options.initial.push_back(random.between(-4, 9));
    const RouteTree tree = test.flows ? grid.flow(test.roots, rule, test.options)
                                      : grid.reachable(test.roots, rule, test.options);
    for (int sample = 0; sample < 4; ++sample) {
      const Cell near = test.roots[0] + Offset{random.between(-3, 3), random.between(-3, 3)};
      const Cell cell = sample < 2 && shape.contains(near) ? near : random_cell(random, shape);
      ASSERT_NO_FATAL_FAILURE(test.expect_route(tree, cell)) << i;
    }
  }
}

TEST(RouteTree, ARangeCoversTheBoxRoundWhatItReaches) {
  const RouteTree range = Grid(Shape{2'000, 2'000}).reachable({{Cell{700, 3}}}, {.max_cost = 8});
  EXPECT_EQ(range.window(), (CellBox{{692, 0}, {17, 12}}));
  EXPECT_EQ(std::ranges::count_if(range.costs(), [](double cost) { return cost <= 8; }), 145 - 25);
  EXPECT_EQ(range.route({0, 0}).status, Status::no_route);
  EXPECT_EQ(grid_of({"#."}).reachable({{Cell{0, 0}}}, {.max_cost = 8}).window().shape.area(), 0);
}

TEST(RouteTree, RunsStraightAcrossOpenGround) {
  const RouteTree flow = Grid(Shape{60, 9'000}).flow({{Cell{50, 40}}}, {.moves = Moves::eight});
  EXPECT_EQ(flow.route({3, 8'999}).bends, 1);
  EXPECT_EQ(flow.route({0, 0}).bends, 1);
}

TEST(RouteTree, ALowInitialCostDoesNotWidenTheGreatestCost) {
  const std::vector<Cell> starts{{0, 0}, {0, 2}};
  const Field field =
      grid_of({".#...."}).field(starts, {}, {.max_cost = 2.5, .initial = {-1e9, 0}});
  EXPECT_THAT(field.costs, ElementsAre(-1e9, HUGE_VAL, 0, 1, 2, HUGE_VAL));
  const Field below = grid_of({"...."}).field({{Cell{}}}, {}, {.max_cost = -5, .initial = {-7}});
  EXPECT_THAT(below.costs, ElementsAre(-7, -6, -5, HUGE_VAL));
}

TEST(RouteTree, RefusesBadInitialCosts) {
  const Grid grid(Shape{2, 2});
  const std::vector<Cell> goals{{0, 0}};
  EXPECT_THAT(error_of([&] { grid.flow(goals, {}, {.initial = {1, 2}}); }),
              HasSubstr("one cost for each goal"));
  EXPECT_THAT(error_of([&] { grid.flow(goals, {}, {.initial = {NAN}}); }), HasSubstr("not nan"));
}

TEST(Corridor, IsTheBestRouteWithAStopAtTheCell) {
  Random random(92);
  for (int i = 0; i < cases(2'000); ++i) {
    const Shape shape{random.between(1, 9), random.between(1, 12)};
    auto [grid, rule] = random_setting(random, shape, 6, 5);
    rule.minimize = i % 4 == 0 ? Minimize::cost_then_bends : Minimize::cost;
    rule.nearest = false;
    rule.tolerance = Rule::unlimited;
    rule.escape = 0;
    const std::vector<Cell> starts = random_ends(random, grid);
    const std::vector<Cell> goals = random_ends(random, grid);
    const Field corridor = grid.corridor(starts, goals, rule);
    const Route best = grid.path(starts, goals, rule);
    ASSERT_PRED2(ties, std::ranges::min(corridor.costs), plain_cost(grid, starts, goals, rule))
        << i;
    for (const Cell cell : best.cells()) ASSERT_PRED2(ties, corridor[cell], best.cost) << i;

    const Cell cell = random_cell(random, shape);
    double stopping = HUGE_VAL;
    for (std::size_t place = 0; place <= rule.via.size(); ++place) {
      Rule with_stop = rule;
      with_stop.via.insert(with_stop.via.begin() + place, cell);
      stopping = std::min(stopping, plain_cost(grid, starts, goals, with_stop));
    }
    const bool may_turn_round = rule.leaves().empty() && rule.arrives().empty();
    ASSERT_TRUE(ties(corridor[cell], stopping) || (!may_turn_round && corridor[cell] > stopping))
        << i << ": " << corridor[cell] << " against " << stopping;
  }
}

TEST(Corridor, DoesNotTurnRoundToObeyAHeading) {
  const Field corridor =
      Grid(Shape{2, 3}).corridor({{Cell{0, 1}}}, {{Cell{0, 0}}}, {.leave = Heading::east});
  EXPECT_THAT(corridor.costs, ElementsAre(5, 5, 5, 5, 5, 5));
}

TEST(Corridor, RefusesRulesThatHaveNone) {
  const Grid grid(Shape{2, 2});
  const std::vector<Cell> ends{{0, 0}};
  EXPECT_THAT(error_of([&] { grid.corridor(ends, ends, {.minimize = Minimize::bends}); }),
              HasSubstr("does not put first"));
  EXPECT_THAT(error_of([&] { grid.corridor(ends, ends, {.nearest = true}); }),
              HasSubstr("nearest"));
}

TEST(Matrix, HoldsTheCostOfEachPair) {
  Random random(93);
  for (int i = 0; i < cases(800); ++i) {
    const Shape shape{random.between(1, 20), random.between(1, 24)};
    auto [grid, rule] =
        i % 3 == 0 ? random_setting(random, shape, 8, 10) : random_steps_on(random, shape);
    if (i % 6 == 1) rule.bend_cost = 2;
    if (i % 7 == 1) rule.max_cost = random.between(0, 30) + 0.123;
    if (rule.minimize == Minimize::bends) rule.minimize = Minimize::bends_then_cost;
    rule.nearest = false;
    rule.tolerance = Rule::unlimited;
    std::vector<Cell> starts(random.between(0, 3));
    std::vector<Cell> goals(random.between(1, 3));
    for (Cell& cell : starts) cell = random_cell(random, shape);
    for (Cell& cell : goals) cell = random_free_cell(random, grid);
    const std::vector<double> costs = grid.matrix(starts, goals, rule, 1 + i % 2);
    ASSERT_EQ(costs.size(), starts.size() * goals.size());
    for (std::size_t pair = 0; pair < costs.size(); ++pair) {
      const double truth = plain_cost(grid, {&starts[pair / goals.size()], 1},
                                      {&goals[pair % goals.size()], 1}, rule);
      ASSERT_PRED2(ties, costs[pair], truth) << i;
    }
  }
}

TEST(Matrix, SearchesOnceForEachOfTheFewerEnds) {
  const Grid grid = Grid(Shape{60, 60}).with_penalty({{Zone{Rect{9, 9, 40, 40}}}}, 3);
  const std::vector<Cell> many{{0, 0}, {5, 50}, {20, 20}, {59, 59}, {50, 3}};
  const std::vector<Cell> few{{1, 1}, {30, 55}};
  PlanTrace trace;
  std::vector<std::int64_t> done;
  const auto listen = [&](const Progress& progress) { done.push_back(progress.done); };
  grid.matrix(many, few, {}, 2, {.trace = &trace, .progress = listen});
  ASSERT_EQ(trace.stages.size(), 1);
  EXPECT_EQ(trace.stages[0].runs, 2);
  EXPECT_THAT(done, ElementsAre(1, 2));
  EXPECT_THROW(grid.matrix(many, few, {}, 2, {.timeout = 0}), Stopped);
}

}  // namespace gridroute::test
