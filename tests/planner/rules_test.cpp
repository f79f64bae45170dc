// Every rule, through the planner, against the plain search.
#include <cmath>

#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

template <class MakeGrid, class MakeRule>
void expect_best_routes(int count, MakeGrid make_grid, MakeRule make_rule) {
  Random random(count);
  Router router;
  for (int i = 0; i < cases(count); ++i) {
    const Grid grid = make_grid(random, random_shape(random));
    const Rule rule = make_rule(random);
    const std::vector<Cell> starts = random_ends(random, grid);
    const std::vector<Cell> goals = random_ends(random, grid);
    ASSERT_TRUE(is_best(router.path(grid, starts, goals, rule), grid, starts, goals, rule)) << i;
  }
}

Grid walled_grid(Random& random, Shape shape) { return random_grid(random, shape); }

}  // namespace

TEST(Rules, MovesAndCorners) { expect_best_routes(30'000, walled_grid, random_cost_rule); }
TEST(Rules, MovesCornersAndCosts) {
  expect_best_routes(15'000, random_cost_grid, random_cost_rule);
}
TEST(Rules, BendsAndHeadings) { expect_best_routes(20'000, walled_grid, random_rule); }
TEST(Rules, BendsHeadingsAndCosts) { expect_best_routes(6'000, random_cost_grid, random_rule); }

// On small grids the first stage of a plan mostly answers.
TEST(Rules, OnGridsThatTakeTheLaterStages) {
  const auto larger_grid = [](Random& random, Shape) {
    return random_grid_of_either_kind(random, {random.between(30, 50), random.between(40, 80)});
  };
  expect_best_routes(1'500, larger_grid, random_rule);
  expect_best_routes(1'000, larger_grid, random_cost_rule);
}

TEST(Rules, ACostThatOverflowsInWorldUnitsIsRefused) {
  const std::vector<double> costs{1, 1, 1e200};
  const Grid grid(
      {.shape = {1, 3}, .costs = std::span(costs), .frame = Frame{.resolution = 1e200}});
  const Rule rule{.units = Units::world};
  const std::vector<Cell> starts{{0, 0}};
  EXPECT_EQ(grid.path({0, 0}, {0, 1}, rule).cost, 1e200);
  EXPECT_THAT(error_of([&] { grid.path({0, 0}, {0, 2}, rule); }), HasSubstr("past the limit"));
  EXPECT_THAT(error_of([&] { grid.field(starts, rule); }), HasSubstr("past the limit"));
  EXPECT_THAT(grid.field(starts, rule, {.max_cost = 1e300}).costs, ElementsAre(0, 1e200, HUGE_VAL));
}

TEST(Rules, EndsThatShareABlockTurnRoundElsewhere) {
  const Grid grid = grid_of({".....", "..#..", ".#..#"});
  const Rule rule{.leave = Heading::north, .arrive = Heading::east};
  EXPECT_EQ(grid.path({1, 1}, {0, 1}, rule).steps, 13);
}

TEST(Rules, ABendCostThatWouldOverflowInCellsIsRefused) {
  const Grid grid({.shape = {2, 2}, .frame = Frame{.resolution = 1e-110}});
  const Rule rule{.bend_cost = 1e200, .units = Units::world};
  EXPECT_THAT(error_of([&] { grid.path({0, 0}, {1, 1}, rule); }), HasSubstr("the bend cost"));
}

TEST(Rules, BendsAndHeadingsWithFourMoves) {
  expect_best_routes(40'000, walled_grid, [](Random& random) {
    Rule rule = random_rule(random);
    while (rule.moves != Moves::four) rule = random_rule(random);
    return rule;
  });
}

}  // namespace gridroute::test
