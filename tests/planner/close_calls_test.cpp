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

}  // namespace gridroute::test
