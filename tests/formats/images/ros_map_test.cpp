#include "formats/ros/ros_map.hpp"

#include <numbers>

#include "formats/reading.hpp"

namespace gridroute::test {
namespace {

constexpr std::string_view usual_ros_frame = "resolution: 0.5\norigin: [1, 2, 0]\n";

Map ros_map(std::string_view keys, std::string_view pixels,
            std::string_view frame = usual_ros_frame) {
  const Source yaml("m.yaml", concat("image: m.pgm\n", frame, keys));
  const Source image("m.pgm", pixels);
  return read_ros_map(yaml, read_ros_yaml(yaml), *open_image(image));
}

constexpr std::string_view usual_ros_thresholds = "occupied_thresh: 0.65\nfree_thresh: 0.196\n";
constexpr std::string_view full_ros_scale = "mode: scale\noccupied_thresh: 1.0\nfree_thresh: 0\n";

ZoneFile ros_mask(std::string_view keys, std::string_view pixels) {
  const Source yaml("m.yaml", concat("image: m.pgm\n", usual_ros_frame, keys));
  const Source image("m.pgm", pixels);
  return read_ros_mask(yaml, read_ros_yaml(yaml), *open_image(image));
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

TEST(RosMap, ComparesAsFloatsAndLetsFreeWinATie) {
  // As floats, 1 - 153/255 is just below 0.4.
  const Map map = ros_map("occupied_thresh: 0.4\nfree_thresh: 0.1\n", "P2 2 1 255  152 153");
  EXPECT_FALSE(map.grid.data().is_unknown({0, 0}));
  EXPECT_TRUE(map.grid.data().is_unknown({0, 1}));
  const std::string_view tie = "negate: 1\noccupied_thresh: 0.2\nfree_thresh: 0.2\n";
  EXPECT_EQ(drawing_of(ros_map(tie, "P2 3 1 255  50 51 52").grid), "..#\n");
}

TEST(RosMap, CutsGreysToEightBits) {
  // 90 * 257 is the first that is grey 90, and no wall.
  const Grid grid = ros_map(usual_ros_thresholds, "P2 2 1 65535  23129 23130").grid;
  EXPECT_FALSE(grid.data().is_unknown({0, 0}));
  EXPECT_TRUE(grid.data().is_unknown({0, 1}));
}

TEST(RosMap, ScaleRoundsUpToAWall) {
  EXPECT_EQ(drawing_of(ros_map(full_ros_scale, "P2 4 1 255  0 1 2 255").grid), "##..\n");
}

TEST(RosMap, RawGreysArePercentWithNoThresholds) {
  EXPECT_EQ(occupancies("mode: raw", "0 20 21 60 99 100 101 255"), ".....#??");
  EXPECT_EQ(occupancies("mode: raw\nnegate: 1", "0 100 255"), ".#?");
  EXPECT_THAT(ros_map("mode: raw", "P2 3 1 255  0 100 255").warnings, ElementsAre());
}

TEST(RosMap, GreyIsLuma) {
  // Crimson is grey 84, green 149 and yellow 225; their means are 100, 85 and 170.
  const Map map = ros_map(usual_ros_thresholds, "P3 4 1 255  220 20 60  0 255 0  255 255 0  0 0 9");
  EXPECT_EQ(drawing_of(map.grid), "##.#\n");
  EXPECT_FALSE(map.grid.data().is_unknown({0, 0}));
  EXPECT_TRUE(map.grid.data().is_unknown({0, 1}));
  EXPECT_THAT(map.warnings, ElementsAre(HasSubstr("read 3 pixels otherwise: it takes the mean")));
}

TEST(RosMap, WarnsOnlyWhereRos1Differs) {
  const auto warnings = [](std::string_view keys, std::string_view pixels) {
    return ros_map(keys, pixels).warnings;
  };
  std::string every_grey = "P2 256 1 255";
  for (int grey = 0; grey <= 255; ++grey) every_grey += concat(' ', grey);
  EXPECT_THAT(warnings(usual_ros_thresholds, every_grey), ElementsAre());
  EXPECT_THAT(warnings(usual_ros_thresholds, "P3 2 1 255  255 0 0  250 255 240"), ElementsAre());
  EXPECT_THAT(warnings("occupied_thresh: 0.6\nfree_thresh: 0.1\n", every_grey),
              ElementsAre(HasSubstr("1 pixel otherwise: it leaves a pixel on a threshold")));
  EXPECT_THAT(warnings(full_ros_scale, "P2 2 1 255  0 255"),
              ElementsAre(HasSubstr("1 pixel otherwise: it makes walls only above")));
  EXPECT_THAT(warnings("mode: raw\nnegate: 1", "P2 2 1 255  0 255"),
              ElementsAre(HasSubstr("2 pixels otherwise: it applies negate")));
}

TEST(RosMap, WarnsOfSoftCosts) {
  EXPECT_THAT(ros_map(full_ros_scale, "P2 3 1 255  51 52 255").warnings,
              ElementsAre(HasSubstr("mode scale gives 2 pixels between")));
  EXPECT_THAT(ros_map("mode: raw", "P2 3 1 255  0 99 100").warnings,
              ElementsAre(HasSubstr("gives 1 pixel of grey 1 to 99 a soft cost")));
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

TEST(RosMask, SaysWhyItBlocksNothing) {
  const auto cause = [](std::string_view keys, std::string_view pixels) {
    const ZoneFile file = ros_mask(keys, pixels);
    EXPECT_EQ(file.warnings.size(), 1U);
    EXPECT_EQ(file.diagnostics.at(0).code(), Code::no_effect);
    return file.warnings.at(0);
  };
  EXPECT_EQ(cause(full_ros_scale, "P2 3 1 255  51 51 255"),
            "m.yaml: the mask blocks nothing: mode scale gives 2 pixels between free_thresh 0 and "
            "occupied_thresh 1 a soft cost that is not lethal, and is read as free; with "
            "occupied_thresh 1, only opaque pixels of grey 1 or darker block");
  EXPECT_THAT(cause(usual_ros_thresholds, "P2 2 1 255  128 255"),
              HasSubstr("mode trinary leaves 1 pixel between"));
  EXPECT_THAT(cause(usual_ros_thresholds, "P2 1 1 255  255"), HasSubstr("grey 89 or darker"));
  EXPECT_THAT(cause(concat(usual_ros_thresholds, "negate: 1"), "P2 1 1 255  0"),
              HasSubstr("grey 166 or lighter"));
  EXPECT_THAT(cause("mode: raw", "P2 2 1 255  0 255"), HasSubstr("only grey 100 blocks"));
}

TEST(RosMask, WarnsOfPaintThatIsTooLightButNotOfUnknownSpace) {
  EXPECT_THAT(ros_mask(usual_ros_thresholds, "P2 3 1 255  0 205 254").warnings, ElementsAre());
  EXPECT_THAT(ros_mask(usual_ros_thresholds, "P3 2 1 255  0 0 0  255 165 0").warnings,
              ElementsAre(HasSubstr("unknown, which in a mask is free")));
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
