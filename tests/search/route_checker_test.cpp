#include "reference/route_checker.hpp"

#include "support/fixtures.hpp"

namespace gridroute::test {

TEST(RouteChecker, RejectsEachKindOfWrongRoute) {
  const Grid grid = grid_of({"...", ".#.", "..."});
  const Cell start{0, 0};
  const Cell goal{2, 2};
  const Route right{Status::found, 4, 4, 4, 1, {start, {0, 2}, goal}};
  const auto fault = [&](auto Route::* member, const auto& value, const Rule& rule = {}) {
    Route route = right;
    route.*member = value;
    return check_route(grid, {&start, 1}, {&goal, 1}, rule, route);
  };
  using Cells = std::vector<Cell>;
  EXPECT_EQ(fault(&Route::cost, 4), "");
  EXPECT_EQ(fault(&Route::cost, 5), "its cost is 4");
  EXPECT_EQ(fault(&Route::length, 5), "its length is 4");
  EXPECT_EQ(fault(&Route::steps, 5), "it has 4 steps");
  EXPECT_EQ(fault(&Route::bends, 0), "it has 1 bends");
  EXPECT_EQ(fault(&Route::cost, 4, {.leave = Heading::south}), "it leaves the wrong way");
  EXPECT_EQ(fault(&Route::cost, 4, {.arrive = Heading::east}), "it arrives the wrong way");
  EXPECT_THAT(fault(&Route::waypoints, Cells{start, {0, 1}, {2, 1}, goal}), HasSubstr("forbidden"));
  EXPECT_THAT(fault(&Route::waypoints, Cells{start, {0, 1}, {1, 2}, goal}), HasSubstr("forbidden"));
  EXPECT_THAT(fault(&Route::waypoints, Cells{start, {0, 2}}), HasSubstr("does not end"));
  EXPECT_THAT(fault(&Route::waypoints, Cells{start, {1, 0}, start, {0, 2}, goal}),
              HasSubstr("reverses"));
}

}  // namespace gridroute::test
