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
