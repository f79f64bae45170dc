#include <cmath>
#include <numbers>

#include "support/fixtures.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {

using std::numbers::pi;

TEST(Poses, StandAtEachSpacingAndAtTheGoal) {
  const Route route = grid_of({"...", "##.", "##."}).path({0, 0}, {2, 2});
  EXPECT_THAT(route.poses(1.5),
              ElementsAre(Pose{0, 0, 0}, Pose{1.5, 0, 0}, Pose{2, 1, pi / 2}, Pose{2, 2, pi / 2}));
  EXPECT_THAT(route.poses(2), ElementsAre(Pose{0, 0, 0}, Pose{2, 0, pi / 2}, Pose{2, 2, pi / 2}));
  EXPECT_EQ(route.poses(0.1).size(), 41);
  EXPECT_THAT(Grid(Shape{2, 2}).path({1, 0}, {1, 0}).poses(1), ElementsAre(Pose{0, 1, 0}));
  EXPECT_THAT(Route{}.poses(1), ElementsAre());
}

TEST(Poses, BeginAnewAfterAJump) {
  const Grid grid = grid_of({"..#..."}).with_links({{{0, 1}, {0, 5}, 1}});
  EXPECT_THAT(
      grid.path({0, 0}, {0, 3}).poses(1.5),
      ElementsAre(Pose{0, 0, 0}, Pose{1, 0, 0}, Pose{5, 0, pi}, Pose{3.5, 0, pi}, Pose{3, 0, pi}));
}

TEST(Poses, FollowTheFrame) {
  const Grid grid(
      {.shape = {3, 1}, .frame = Frame{.origin = {10, 20}, .resolution = 2, .yaw = pi / 2}});
  const std::vector<Pose> poses = grid.poses(grid.path({0, 0}, {2, 0}), 3, Units::world);
  ASSERT_EQ(poses.size(), 3);
  EXPECT_NEAR(poses[1].x, 8, 1e-12);
  EXPECT_NEAR(poses[1].y, 21, 1e-12);
  EXPECT_NEAR(poses[1].yaw, 0, 1e-12);
}

TEST(Poses, CoverTheLengthOfAnyRoute) {
  Random random(220);
  for (int i = 0; i < cases(2'000); ++i) {
    const auto [grid, rule] = random_setting(random, random_shape(random), 6, 0);
    const Cell start = random_free_cell(random, grid);
    const Route route = grid.path(start, random_free_cell(random, grid), rule);
    if (!route || route.steps == 0 || !route.jumps.empty()) continue;
    const std::size_t count = grid.poses(route, route.length / 20.5, rule.units).size();
    ASSERT_EQ(count, 22) << question_in_words(grid, {&start, 1}, route.waypoints, rule);
  }
}

TEST(Poses, NeedASpacingThatIsAboveZeroAndNotTooFine) {
  const Route route = Grid(Shape{1, 9}).path({0, 0}, {0, 8});
  for (const double spacing : {0.0, -1.0, HUGE_VAL, std::nan("")})
    EXPECT_THAT(error_of([&] { route.poses(spacing); }), HasSubstr("must be a number above 0"));
  EXPECT_THAT(error_of([&] { route.poses(1e-9); }), HasSubstr("the number of poses is"));
}

}  // namespace gridroute::test
