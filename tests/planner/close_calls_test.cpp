// Questions whose best route wins narrowly, in ways that random grids seldom show.
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {

// The jump search first keeps to a window around the ends. The way round the wall's north end lies
// in that window, and a bar across the wall makes it longer than the way round the south end.
TEST(CloseCalls, AShorterRouteMayLieJustOutsideTheFirstWindow) {
  const Cell start{20, 19};
  const Cell goal{20, 21};
  const Rule rule{.moves = Moves::eight};
  for (int arm = 0; arm < 8; ++arm) {
    const Grid grid =
        Grid(Shape{40, 40})
            .with_zones({{Rect{13, 20, 28, 20}}, {Rect{17, 20.0 - arm, 17, 20.0 + arm}}});
    EXPECT_TRUE(is_best(grid.path(start, goal, rule), grid, start, goal, rule)) << arm;
  }
}

TEST(CloseCalls, FewerBendsWinOverACostThatTiesWithinTheTolerance) {
  const auto bends_with_corner_cost = [](double corner) {
    const std::vector<double> costs{1, 1, corner, 9, 1, 1};
    const Grid grid({.shape = {2, 3}, .costs = std::span(costs)});
    return grid.path(Cell{0, 0}, Cell{1, 2}, {.minimize = Minimize::cost_then_bends}).bends;
  };
  EXPECT_EQ(bends_with_corner_cost(1 + 1e-9), 1);
  EXPECT_EQ(bends_with_corner_cost(1 + 1e-8), 2);
}

TEST(CloseCalls, TiesDoNotAddUpAlongARoute) {
  constexpr Shape shape{150, 150};
  Random random(91);
  for (const double noise : {1e-6, 1e-7, 1e-8}) {
    std::vector<double> costs(shape.area());
    for (double& cost : costs) cost = 1 + noise * random.between(0, 1000) / 1000;
    const Grid grid({.shape = shape, .costs = std::span<const double>(costs)});
    // The first goes to the tie search, and the others to the general one.
    for (Rule rule : {Rule{}, Rule{.leave = Heading::east}, Rule{.bend_cost = 1e-12}}) {
      const Route cheapest = grid.path({0, 0}, {149, 149}, rule);
      rule.minimize = Minimize::cost_then_bends;
      const Route route = grid.path({0, 0}, {149, 149}, rule);
      EXPECT_LE(route.cost, cheapest.cost * (1 + 1e-9)) << noise;
      EXPECT_LE(route.bends, cheapest.bends) << noise;
    }
  }
}

TEST(CloseCalls, AVeryDearColumnDoesNotMakeDetoursTie) {
  Random random(92);
  std::vector<double> costs(1600);
  for (std::size_t i = 0; i < costs.size(); ++i)
    costs[i] = i % 40 == 3 ? 1e12 : random.between(1, 9);
  const Grid grid({.shape = {40, 40}, .costs = std::span<const double>(costs)});
  EXPECT_EQ(grid.path({0, 0}, {39, 39}, {.minimize = Minimize::cost_then_bends}).cost,
            grid.path({0, 0}, {39, 39}).cost);
}

TEST(CloseCalls, InWorldUnitsABendIsPricedAgainstMetres) {
  const std::vector<double> costs{1, 1, 3, 9, 1, 1};
  const Grid grid({.shape = {2, 3}, .costs = std::span(costs), .frame = Frame{.resolution = 0.1}});
  const auto bends_at = [&](double price) {
    return grid.path(Cell{0, 0}, Cell{1, 2}, {.bend_cost = price, .units = Units::world}).bends;
  };
  EXPECT_EQ(bends_at(0.19), 2);
  EXPECT_EQ(bends_at(0.21), 1);
}

TEST(CloseCalls, ALineFindsTheNearestOfManyGoalsThatLieCloseTogether) {
  Random random(41);
  constexpr Shape shape{14, 14};
  const Rule rule{.moves = Moves::any};
  for (int i = 0; i < cases(1000); ++i) {
    std::vector<std::uint8_t> walls(shape.area());
    for (std::uint8_t& wall : walls) wall = random.chance(20) ? 1 : 0;
    const Grid grid({.shape = shape, .blocked = walls});
    std::vector<Cell> goals(40);
    for (Cell& goal : goals) goal = random_cell(random, {14, 5});
    const std::array start{Cell{random.between(0, 13), random.between(9, 13)}};
    ASSERT_TRUE(is_best(grid.path(start, goals, rule), grid, start, goals, rule)) << i;
  }
}

TEST(CloseCalls, ARouteWithPricedBendsMayCostExactlyTheGreatestCost) {
  Random random(43);
  constexpr Shape shape{60, 90};
  for (int i = 0; i < cases(20); ++i) {
    std::vector<double> costs(shape.area());
    for (double& cost : costs) cost = random.between(1, 9);
    const Grid grid({.shape = shape, .costs = std::span<const double>(costs)});
    Rule rule{.moves = i % 2 == 0 ? Moves::four : Moves::eight, .bend_cost = 50};
    rule.max_cost = grid.path({0, 0}, {59, 89}, rule).cost;
    ASSERT_TRUE(is_best(grid.path({0, 0}, {59, 89}, rule), grid, Cell{0, 0}, Cell{59, 89}, rule))
        << i;
  }
}

// The cheapest way to the last stop arrives heading east.
TEST(CloseCalls, APartialRouteMayEndAtItsLastStopByADearerWayWithTheRightHeading) {
  const Grid grid = grid_of({"#.#....",  //
                             ".......",  //
                             ".......",  //
                             "#.#....",  //
                             "......."});
  Rule rule{.arrive = Heading::west, .nearest = true};
  rule.via = {{4, 1}, {2, 2}};
  rule.max_cost = 12;
  const Route route = grid.path({0, 3}, {2, 4}, rule);
  EXPECT_EQ(std::tuple(route.status, route.cost, route.shortfall),
            std::tuple(Status::partial, 11, 2));
}

TEST(CloseCalls, AFlowOnAVeryWideGridHasAStepInEachColumn) {
  const Cell goal{3, 4999};
  const RouteTree flow = Grid(Shape{8, 5000}).flow({&goal, 1});
  for (int col = 0; col < goal.col; ++col) ASSERT_EQ(flow.next({3, col}), (Cell{3, col + 1}));
}

TEST(CloseCalls, TheShortestEscapeMayBeLongAtOneEndAndNothingAtTheOther) {
  const Grid grid =
      Grid(Shape{60, 150})
          .with_zones({{Rect{1, 0, 2, 149}}, {Rect{3, 149, 3, 149}}, {Rect{4, 0, 64, 149}}});
  const Rule rule{.escape = 30};
  EXPECT_TRUE(is_best(grid.path({0, 0}, {5, 149}, rule), grid, Cell{0, 0}, Cell{5, 149}, rule));
}

TEST(CloseCalls, OfEquallyLongEscapesTheCheaperWins) {
  Random random(42);
  constexpr Shape shape{16, 50};
  const Rule rule{.escape = 8};
  for (int i = 0; i < cases(200); ++i) {
    std::vector<double> costs(shape.area());
    for (double& cost : costs) cost = random.between(1, 9);
    const Cell start = random_cell(random, {16, 10});
    const Cell goal{random.between(0, 15), random.between(40, 49)};
    const Grid grid = Grid({.shape = shape, .costs = std::span<const double>(costs)})
                          .with_zones({{Diamond{1.0 * start.row, 1.0 * start.col, 4}},
                                       {Diamond{1.0 * goal.row, 1.0 * goal.col, 3}}});
    ASSERT_TRUE(is_best(grid.path(start, goal, rule), grid, start, goal, rule)) << i;
  }
}

TEST(CloseCalls, UnderTheMeanChargeADearStartIsLeftByAStraightStep) {
  const Grid grid = Grid(Shape{60, 60}).with_penalty(std::vector<Zone>{{Rect{0, 0, 0, 0}}}, 50);
  const Rule rule{.moves = Moves::eight, .charge = Charge::mean};
  EXPECT_TRUE(is_best(grid.path({0, 0}, {40, 40}, rule), grid, Cell{0, 0}, Cell{40, 40}, rule));
}

TEST(CloseCalls, AWayOverAJoinedEdgeMayWinByAStepOrTwo) {
  for (int last = 16; last < 24; ++last) {
    const Grid grid =
        Grid(Shape{30, 200}).with_zones({{Rect{10, 0, 10, 1.0 * last}}}).with_wrap(Wrap::cols);
    EXPECT_TRUE(is_best(grid.path({0, 9}, {20, 9}), grid, Cell{0, 9}, Cell{20, 9})) << last;
  }
}

}  // namespace gridroute::test
