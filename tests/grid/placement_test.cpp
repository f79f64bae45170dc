#include <numbers>

#include "support/fixtures.hpp"

namespace gridroute::test {

TEST(Placement, CellsIncludeTheirLowEdges) {
  const Grid grid({.shape = {4, 8}, .frame = Frame{{-1, 2}, 0.05}});
  EXPECT_EQ(grid.cell_at({-1, 2}), (Cell{3, 0}));
  EXPECT_EQ(grid.cell_at({-0.85, 2.15}), (Cell{0, 3}));
  EXPECT_EQ(concat(grid.position_of({0, 3})), "-0.825,2.175");
  EXPECT_THAT(error_of([&] { grid.cell_at({-1, 2.2}); }),
              HasSubstr("corners are -1,2 and -0.6,2.2"));
  EXPECT_THAT(error_of([&] { grid.cell_at({2.1, -0.9}); }), HasSubstr("swapped"));
}

TEST(Placement, YawTurnsAnticlockwiseAboutTheOrigin) {
  const Grid grid({.shape = {2, 3}, .frame = Frame{{10, 0}, 2, std::numbers::pi / 2}});
  EXPECT_EQ(concat(grid.position_of({0, 2})), "7,5");
  EXPECT_EQ(grid.cell_at({7, 5}), (Cell{0, 2}));
}

TEST(Placement, WorldUnitsNeedAFrame) {
  EXPECT_THAT(error_of([] { Grid(Shape{1, 1}).cell_at({}); }),
              HasSubstr("origin and a resolution"));
}

}  // namespace gridroute::test
