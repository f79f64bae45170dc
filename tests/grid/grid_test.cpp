#include "support/fixtures.hpp"

namespace gridroute::test {

TEST(Grid, CopiesItsLayers) {
  std::vector<std::uint8_t> walls{0, 7, 0, 0};
  const Grid grid({.shape = {2, 2}, .blocked = walls});
  walls[0] = 1;
  EXPECT_EQ(drawing_of(grid), ".#\n..\n");
}

TEST(Grid, AddingZonesLeavesTheOriginalAlone) {
  const Grid open(Shape{1, 3});
  const Grid first = open.with_zones({{Diamond{0, 0, 0}, "a"}});
  const Grid second = first.with_zones({{Diamond{0, 2, 0}, "b"}});
  EXPECT_EQ(drawing_of(open) + drawing_of(first) + drawing_of(second), "...\n#..\n#.#\n");
  EXPECT_EQ(second.zones().at(1).name, "b");
}

TEST(Grid, OpensAndShutsCellsButZonesStay) {
  const Grid grid = grid_of({"##.."}).with_zones({{Diamond{0, 0, 0}}});
  EXPECT_EQ(drawing_of(grid.with_cells({.blocked = {{0, 3}}, .free = {{0, 0}, {0, 1}}})), "#..#\n");
  EXPECT_EQ(drawing_of(grid), "##..\n");
}

TEST(Grid, CostsThatAreNotFiniteAreWalls) {
  const std::vector<float> costs{0, NAN, INFINITY, 2};
  const Grid grid({.shape = {1, 4}, .costs = costs});
  EXPECT_EQ(drawing_of(grid), ".##.\n");
  EXPECT_THAT(error_of([&] { std::ignore = grid.with_cells({.free = {{0, 1}}}); }),
              HasSubstr("no finite cost"));
  const std::vector<double> negative{1, -0.5};
  EXPECT_EQ(error_of([&] { Grid({.shape = {1, 2}, .costs = negative}); }),
            "the cost of cell 0,1 is negative: -0.5");
}

TEST(Grid, RejectsBadArguments) {
  const std::vector<std::uint8_t> three(3);
  EXPECT_THAT(error_of([] { Grid(Shape{0, 5}); }), HasSubstr("cannot be 0x5"));
  EXPECT_THAT(error_of([&] { Grid({.shape = {2, 2}, .blocked = three}); }), HasSubstr("3 entries"));
  EXPECT_THAT(error_of([] { Grid(Shape{2, 5}).path({4, 1}, {0, 0}); }), HasSubstr("swapped"));
  EXPECT_THAT(error_of([] { Grid(Shape{2, 5}).path({0, 0}, {0, -1}); }),
              HasSubstr("the goal 0,-1 is outside"));
}

TEST(Route, ListsItsCells) {
  const Route route{.steps = 3, .waypoints = {{0, 0}, {0, 2}, {1, 2}}};
  EXPECT_THAT(route.cells(), ElementsAre(Cell{0, 0}, Cell{0, 1}, Cell{0, 2}, Cell{1, 2}));
  EXPECT_THAT(Route().cells(), ElementsAre());
}

}  // namespace gridroute::test
