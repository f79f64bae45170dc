// What release 0.1 promises of zones, in the manner of headers_test.cpp.
#include <tuple>

#include <gridroute/grid.hpp>
#include <gridroute/zone.hpp>
#include <gtest/gtest.h>

using namespace gridroute;

namespace released::zones {
namespace {

/// The rows of a small grid with the zone, split by spaces.
std::string covered_by(const Zone& zone) {
  const Grid grid = Grid(Layers{.shape = {3, 5}, .frame = Frame{}}).with_zones({zone});
  std::string rows;
  for (int row = 0; row < 3; ++row) {
    if (row > 0) rows += ' ';
    for (int col = 0; col < 5; ++col) rows += grid.blocked({row, col}) ? 'x' : '.';
  }
  return rows;
}

}  // namespace

TEST(ReleasedZones, Shapes) {
  const Ring outline{Vertex{0, 0}, Vertex{0, 4}, Vertex{.row = 2, .col = 4}, Vertex{2, 0}};
  const Ring hole{{0.4, 0.4}, {0.4, 1.6}, {1.6, 1.6}, {1.6, 0.4}};
  const std::vector<Polygon> parts{{{{0, 0}, {0, 0.2}, {0.2, 0}}}, {{{2, 3}, {2, 3.2}, {2.2, 3}}}};
  const Frame frame{{1, 0}};
  const std::vector<std::tuple<Zone::Area, Zone::Area, std::string>> cases{
      {Diamond{0, 1, 2.5}, Diamond{.row = 0, .col = 1, .radius = 2.5}, "xxxx. xxx.. .x..."},
      {Square{0, 1, 2.5}, Square{.row = 0, .col = 1, .radius = 2.5}, "xxxx. xxxx. xxxx."},
      {Circle{0, 1, 2.5}, Circle{.row = 0, .col = 1, .radius = 2.5}, "xxxx. xxxx. xxx.."},
      {Rect{0, 2, 1, 4}, Rect{.row1 = 0, .col1 = 2, .row2 = 1, .col2 = 4}, "..xxx ..xxx ....."},
      {Polygon{outline, {hole}}, Polygon{.outline = outline, .holes = {hole}}, "xxxxx x.xxx xxxxx"},
      {MultiPolygon{parts}, MultiPolygon{.parts = parts}, "x.... ..... ...x."},
      {Mask{{2, 4}, frame, {Mask::Run{0, 1, 2}}},
       Mask{.shape = {2, 4}, .frame = frame, .runs = {{.row = 0, .first = 1, .last = 2}}},
       "..... ..xx. ....."}};
  for (const auto& [placed, named, cells] : cases) {
    EXPECT_EQ(covered_by({placed}), cells);
    EXPECT_EQ(covered_by({named}), cells);
  }
}

TEST(ReleasedZones, NamesAndUnits) {
  const Rect area{3.2, 0.2, 4.8, 0.8};
  const Grid grid = Grid(Layers{.shape = {3, 5}, .frame = Frame{}})
                        .with_zones({Zone{area, "dock", Units::world}})
                        .with_zones({Zone{.area = area, .name = "quay", .units = Units::world}});
  ASSERT_EQ(grid.zones().size(), 2U);
  EXPECT_EQ(grid.zones()[0].name, "dock");
  EXPECT_EQ(grid.zones()[1].name, "quay");
  for (const Zone& zone : grid.zones()) {
    EXPECT_EQ(zone.units, Units::world);
    EXPECT_EQ(std::get<Rect>(zone.area).row2, 4.8);
    EXPECT_EQ(covered_by(zone), "..... ..... ...xx");
  }
  EXPECT_EQ(Zone{}.units, Units::cells);
}

}  // namespace released::zones
