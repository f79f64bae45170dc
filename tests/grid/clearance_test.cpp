#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {

TEST(Clearance, BlocksExactlyTheCellsWithinTheRadius) {
  Random random(1);
  for (int i = 0; i < cases(600); ++i) {
    const Shape shape = random_shape(random);
    std::vector<Cell> walls(random.between(0, 6));
    for (Cell& wall : walls) wall = random_cell(random, shape);
    const int squared = random.between(0, std::array{30, 30, 600, 6000}[i % 4]);
    const Grid grid = Grid(shape).with_clearance(std::sqrt(squared)).with_cells({.blocked = walls});
    for (int index = 0; index < shape.area(); ++index) {
      const Cell cell{index / shape.cols, index % shape.cols};
      const bool near = std::ranges::any_of(walls, [&](Cell wall) {
        return std::pow(wall.row - cell.row, 2) + std::pow(wall.col - cell.col, 2) <= squared;
      });
      ASSERT_EQ(grid.blocked(cell), near) << i << ": " << cell;
    }
  }
}

TEST(Clearance, ReachesAcrossJoinedEdges) {
  const Grid grid = grid_of({"#.....", "......", "......", "......"}).with_clearance(1);
  EXPECT_EQ(drawing_of(grid.with_wrap(Wrap::cols)), "##...#\n#.....\n......\n......\n");
  EXPECT_EQ(drawing_of(grid.with_wrap(Wrap::rows)), "##....\n#.....\n......\n#.....\n");
}

TEST(Clearance, SurroundsZonesAndCountsInWorldUnits) {
  const Grid grid = Grid({.shape = {1, 9}, .frame = Frame{.resolution = 0.05}})
                        .with_clearance(0.15, Units::world)
                        .with_zones({{Diamond{0, 4, 0}}});
  EXPECT_EQ(drawing_of(grid), ".#######.\n");
  EXPECT_THAT(error_of([&] { std::ignore = grid.with_clearance(-1); }), HasSubstr("0 or more"));
}

}  // namespace gridroute::test
