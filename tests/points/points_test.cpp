#include "support/fixtures.hpp"

namespace gridroute::test {

TEST(Points, RejectBadCoordinates) {
  EXPECT_THAT(error_of([] { Points({1, 2, 3}); }), HasSubstr("needs 2 coordinates"));
  EXPECT_THAT(error_of([] { Points({1, 2, 3, NAN}); }), HasSubstr("point 1: a coordinate"));
  EXPECT_THAT(error_of([] { Points({-122, 37}, Space::globe); }), HasSubstr("latitude"));
  EXPECT_THAT(error_of([] { Points({1, 2}, Space::plane, {"a", "b"}); }), HasSubstr("2 ids"));
  EXPECT_THAT(error_of([] { Points({1, 2}).at(1); }), HasSubstr("no point 1"));
}

TEST(Points, FindIdsAndSuggestCloseOnes) {
  const Points points(std::vector<double>(12), Space::plane,
                      {"SFO", "JFK", "0E8", "dup", "dup", "SEA"});
  EXPECT_EQ(points.find("0E8"), 2U);
  EXPECT_EQ(error_of([&] { points.find("sfo"); }),
            "no point has the id 'sfo'; did you mean 'SFO'?");
  EXPECT_THAT(error_of([&] { points.find("JKF"); }), HasSubstr("did you mean 'JFK'?"));
  EXPECT_EQ(error_of([&] { points.find("ZZZ"); }), "no point has the id 'ZZZ'");
  EXPECT_THAT(error_of([&] { points.find("dup"); }), HasSubstr("points 3 and 4 both"));
}

}  // namespace gridroute::test
