#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {

TEST(Planner, AnOpenGridGivesOneBend) {
  const Route route = Grid(Shape{5, 5}).path({0, 0}, {4, 4});
  EXPECT_THAT(route.waypoints, ElementsAre(Cell{0, 0}, Cell{0, 4}, Cell{4, 4}));
  EXPECT_EQ(route.cost, 8);
}

TEST(Planner, ARouteDoesNotHugAZone) {
  const Grid grid = Grid(Shape{200, 200}).with_zones({{Diamond{100, 100, 60}}});
  EXPECT_EQ(grid.path({100, 0}, {100, 199}).bends, 2);
}

TEST(Planner, AStartThatIsTheGoalIsOneCell) {
  const Route route = Grid(Shape{3, 3}).path({1, 1}, {1, 1});
  EXPECT_THAT(route.waypoints, ElementsAre(Cell{1, 1}));
  EXPECT_EQ(route.cost, 0);
}

TEST(Planner, AUsedRouterGivesTheSameRoutesAsANewOne) {
  Random random(3);
  Router router;
  for (int i = 0; i < cases(30'000); ++i) {
    const Grid grid = i % 200 == 0 ? random_grid(random, {150, 300}) : random_grid(random);
    const Cell start = random_free_cell(random, grid);
    const Cell goal = random.chance(2) ? start : random_cell(random, grid.shape());
    const Rule rule{.minimize = i % 3 == 1 ? Minimize::bends : Minimize::cost};
    const Route route = router.path(grid, start, goal, rule);
    ASSERT_TRUE(is_best(route, grid, start, goal, rule)) << i;
    ASSERT_EQ(route, grid.path(start, goal, rule)) << i;
  }
}

}  // namespace gridroute::test
