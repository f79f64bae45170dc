#include "grid/zones/zone_cells.hpp"

#include "planner/facade/grid_data.hpp"
#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {
namespace {

std::string blocked_by(const Zone::Area& area) {
  return drawing_of(Grid(Shape{3, 7}).with_zones({{area}}));
}

/// Some of the diamonds stick out of the grid, and some miss it.
void expect_diamonds_block_their_cells(Random& random, Shape shape, int least_radius,
                                       int most_radius) {
  const int margin = most_radius / 2;
  std::vector<Zone> zones(random.between(1, 12));
  for (Zone& zone : zones) {
    zone.area = Diamond{1.0 * random.between(-margin, shape.rows + margin),
                        1.0 * random.between(-margin, shape.cols + margin),
                        1.0 * random.between(least_radius, most_radius)};
  }
  const Grid grid = Grid(shape).with_zones(zones);
  for (int index = 0; index < shape.area(); ++index) {
    const Cell cell{index / shape.cols, index % shape.cols};
    const auto covered = [&](const Zone& zone) { return covers(zone, grid.data(), cell); };
    ASSERT_EQ(grid.blocked(cell), std::ranges::any_of(zones, covered)) << cell;
  }
}

}  // namespace

TEST(Zones, BlockCellsInsideOrOnTheBoundary) {
  EXPECT_EQ(blocked_by(Diamond{0, 3, 2}), ".#####.\n..###..\n...#...\n");
  EXPECT_EQ(blocked_by(Diamond{1, 3, 0}), ".......\n...#...\n.......\n");
  EXPECT_EQ(blocked_by(Diamond{0.5, 0.5, 1}), "##.....\n##.....\n.......\n");
  EXPECT_EQ(blocked_by(Square{0, 6, 1}), ".....##\n.....##\n.......\n");
  EXPECT_EQ(blocked_by(Circle{-3, 0, 5}), "#####..\n####...\n#......\n");
  EXPECT_EQ(blocked_by(Rect{2, 4, 1, 2}), ".......\n..###..\n..###..\n");
  EXPECT_EQ(blocked_by(Diamond{-1e9, 1e9, 1e9}), ".......\n.......\n.......\n");
  EXPECT_EQ(blocked_by(Diamond{1, 1e9, 1e9}), ".######\n#######\n.######\n");
}

TEST(Zones, SmallOnesBlockWhatEachCovers) {
  Random random(1);
  for (int i = 0; i < cases(100); ++i)
    expect_diamonds_block_their_cells(random, {random.between(1, 90), random.between(1, 260)}, 0,
                                      70);
}

TEST(Zones, PilesOfLargeOnesBlockWhatEachCovers) {
  Random random(1);
  for (int i = 0; i < cases(50); ++i)
    expect_diamonds_block_their_cells(random, {random.between(1, 200), 500}, 40, 220);
}

TEST(Zones, RejectBadNumbers) {
  EXPECT_THAT(error_of([] { blocked_by(Circle{0, 0, -1}); }), HasSubstr("radius is negative"));
  EXPECT_THAT(error_of([] { blocked_by(Rect{0, 0, 0, 2e9}); }), HasSubstr("not 2000000000"));
  EXPECT_THAT(error_of([] { blocked_by(Square{NAN, 0, 0}); }), HasSubstr("not nan"));
}

}  // namespace gridroute::test
