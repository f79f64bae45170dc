#include "formats/images/ros_map.hpp"

#include <numbers>

#include "reading.hpp"

namespace gridroute::test {
namespace {

constexpr std::string_view usual_ros_frame = "resolution: 0.5\norigin: [1, 2, 0]\n";

Map ros_map(std::string_view keys, std::string_view pixels,
            std::string_view frame = usual_ros_frame) {
  const Source yaml("m.yaml", concat("image: m.pgm\n", frame, keys));
  const Source image("m.pgm", pixels);
  return read_ros_map(yaml, read_ros_yaml(yaml), *open_image(image));
}

/// One row, with ? for unknown.
std::string occupancies(std::string_view keys, std::string_view greys) {
  const std::string image = concat("P2 ", std::ranges::count(greys, ' ') + 1, " 1 255 ", greys);
  const Grid grid = ros_map(concat("occupied_thresh: 0.6\nfree_thresh: 0.2\n", keys), image).grid;
  std::string row;
  for (int col = 0; col < grid.shape().cols; ++col)
    row += ".#?"[int{grid.blocked({0, col})} + int{grid.data().is_unknown({0, col})}];
  return row;
}

}  // namespace

TEST(RosMap, BothThresholdsAreInclusive) {
  EXPECT_EQ(occupancies("", "0 102 103 203 204 255"), "##??..");
  EXPECT_EQ(occupancies("mode: scale", "0 102 103 203 204 255"), "##....");
  for (const std::string_view negate : {"negate: 1", "negate: true", "Negate: True"}) {
    EXPECT_EQ(occupancies(negate, "0 51 52 152 153 255"), "..??##");
  }
}

TEST(RosMap, RawGreysArePercent) {
  EXPECT_EQ(occupancies("mode: raw", "0 20 21 60 100 101 255"), "..?##??");
}

TEST(RosMap, GreyIsTheMeanOfTheColours) {
  EXPECT_EQ(drawing_of(ros_map("", "P3 2 1 255  0 255 0  110 255 255").grid), "#.\n");
}

TEST(RosMap, FollowsTheFileAndWarnsOfSaversTraps) {
  const Map map = ros_map("occupied_thresh: 0.65\nfree_thresh: 0.25\n", "P2 3 1 255  205 205 254",
                          "resolution: 1\norigin: [0, 0, -nan]\n");
  EXPECT_EQ(drawing_of(map.grid), "...\n");
  EXPECT_EQ(map.grid.frame()->yaw, 0);
  EXPECT_THAT(map.warnings,
              ElementsAre(HasSubstr("m.yaml:3: the yaw"), HasSubstr("frees 2 pixels")));
  EXPECT_THAT(ros_map("occupied_thresh: 0.65\nfree_thresh: 0.196\n", "P2 1 1 255 205").warnings,
              ElementsAre());
}

TEST(RosMap, TurnsAboutItsOrigin) {
  const std::string frame =
      concat("resolution: 2\norigin:\n- 10\n- 20\n- ", std::numbers::pi / 2, '\n');
  const Position centre = ros_map("", "P1 3 2 000000", frame).grid.position_of({0, 2});
  EXPECT_NEAR(centre.x, 7, 1e-12);
  EXPECT_NEAR(centre.y, 25, 1e-12);
}

TEST(RosMap, NamesTheKeyOfAFault) {
  const auto fault = [](std::string_view keys, std::string_view frame = usual_ros_frame) {
    return error_of([&] { ros_map(keys, "P1 1 1 0", frame); });
  };
  EXPECT_EQ(fault("", "origin: [0, 0, 0]\n"), "m.yaml: a ROS map needs the key 'resolution'");
  EXPECT_EQ(fault("", "origin: 3\nresolution: 1\n"), "m.yaml:2: origin must be [x, y, yaw]");
  EXPECT_THAT(fault("", "origin: [0, 0]\nresolution: 0\n"), HasSubstr("m.yaml: the resolution"));
  EXPECT_THAT(fault("mode: binary"), HasSubstr("m.yaml:4: mode must be trinary"));
  EXPECT_THAT(fault("free_thresh: 25"), HasSubstr("m.yaml:4: free_thresh must be from 0 to 1"));
  EXPECT_THAT(fault("free_thresh: 0.9"), HasSubstr("is above occupied_thresh"));
  EXPECT_THAT(fault("resolution: 1"), HasSubstr("m.yaml:4: 'resolution' is given twice"));
  EXPECT_THAT(fault("mode: [raw"), HasSubstr("no valid YAML"));
}

TEST(RosMask, HasAZoneForEachPatchInRowOrderOnItsOwnFrame) {
  const Map mask =
      ros_map("", "P2 4 3 2  2 2 2 0  0 1 2 2  2 0 2 2", "resolution: 2\norigin: [1, 0, 0]\n");
  const std::vector<Zone> zones = patches_of(Source("m.yaml", ""), mask.grid);
  const Grid grid({.shape = {6, 10}, .frame = Frame{}});
  ASSERT_EQ(zones.size(), 2U);
  EXPECT_EQ(drawing_of(grid.with_zones({zones[0]})),
            ".......##.\n.......##.\n..........\n..........\n..........\n..........\n");
  EXPECT_EQ(drawing_of(grid.with_zones({zones[1]})),
            "..........\n..........\n.##.......\n.##.......\n...##.....\n...##.....\n");
}

}  // namespace gridroute::test
