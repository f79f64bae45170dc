#include "formats/zone_list.hpp"

#include "gridroute/io.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {

TEST(ZoneList, ReadsShapesAndNames) {
  const std::vector<Zone> zones = read_zone_list(Source(
      "z", "# works\nDiamond 0 0 0 north gate\r\n\nsquare,0,2,0\ncircle 0 4 0.5\nrect 0 6 0 7 b"));
  EXPECT_EQ(drawing_of(Grid(Shape{1, 9}).with_zones(zones)), "#.#.#.##.\n");
  EXPECT_EQ(zones.at(0).name, "north gate");
  EXPECT_EQ(zones.at(1).name, "");
}

TEST(ZoneList, NamesTheLineOfAFault) {
  const auto fault = [](std::string_view text) {
    return error_of([&] { read_zone_list(Source("z", text)); });
  };
  EXPECT_THAT(fault("\noval 1 2 3"), HasSubstr("z:2: 'oval' is no shape"));
  EXPECT_THAT(fault("rect 1 2 3"), HasSubstr("has 3 numbers"));
  EXPECT_THAT(fault("diamond 1 2 3 4"), HasSubstr("has 4 numbers"));
  EXPECT_THAT(fault("diamond 1 2 -3"), HasSubstr("z:1: a zone's radius is negative"));
}

}  // namespace gridroute::test
