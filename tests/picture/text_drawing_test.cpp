#include "gridroute/picture.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {

TEST(TextDrawing, ShowsWallsZonesAndTheRoute) {
  const Grid grid = grid_of({"...", "#.."}).with_zones({{Diamond{1, 1, 0}}});
  EXPECT_EQ(draw_text(grid, grid.path({0, 0}, {1, 2})), "Soo\n#xG\n");
}

}  // namespace gridroute::test
