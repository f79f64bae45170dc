#include "picture/grids/hill_shade.hpp"

#include <cmath>

#include "gridroute/picture.hpp"
#include "planner/facade/grid_data.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {
namespace {

/// Its peak is at 4,4, and one corner has no height.
Grid cone(double steepness) {
  constexpr Shape shape{9, 9};
  std::vector<double> heights;
  Window::whole(shape).for_each_cell(
      [&](Cell cell) { heights.push_back(-steepness * std::hypot(cell.row - 4, cell.col - 4)); });
  heights[8] = std::nan("");
  return Grid(shape).with_elevation(std::span(heights));
}

std::optional<picture::Shade> shade_of(const Grid& grid) {
  return picture::hill_shade(grid.data(), Window::whole(grid.shape()), 1);
}

}  // namespace

TEST(HillShade, IsDarkestAwayFromTheLightWhateverTheUnitOfHeights) {
  const picture::Shade shade = shade_of(cone(1)).value();
  EXPECT_LT((shade[{2, 2}]), (shade[{4, 4}]));
  EXPECT_LT((shade[{4, 4}]), (shade[{6, 6}]));
  EXPECT_EQ((shade[{6, 6}]), (shade_of(cone(1024)).value()[{6, 6}]));
  EXPECT_FALSE(shade_of(cone(0)));
}

TEST(HillShade, IsInBothKindsOfPicture) {
  constexpr std::size_t colour_type = 25;
  constexpr char full_colour = 2;
  EXPECT_EQ(draw(GridScene{cone(1)}, PictureFormat::png)[colour_type], full_colour);
  EXPECT_THAT(draw(GridScene{cone(1)}, PictureFormat::svg), HasSubstr("<image"));
  EXPECT_THAT(draw(GridScene{cone(0)}, PictureFormat::svg), testing::Not(HasSubstr("<image")));
}

}  // namespace gridroute::test
