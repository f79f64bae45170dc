#include "index/corners/tidy_path.hpp"

#include "support/fixtures.hpp"

namespace gridroute::test {
namespace {

Path tidied_on_open_ground(const Path& waypoints, Moves moves) {
  const CornerFinder finder(BitGrid::filled({200, 200}), moves);
  TidyPath path;
  path.begin(finder, waypoints.front());
  for (const Cell cell : waypoints) path.add_leg(cell);
  return path.waypoints();
}

}  // namespace

TEST(TidyPath, JoinsTheLegsOfAStair) {
  EXPECT_EQ(tidied_on_open_ground({{0, 0}, {0, 3}, {2, 3}, {2, 7}}, Moves::four),
            (Path{{0, 0}, {0, 7}, {2, 7}}));
  EXPECT_EQ(tidied_on_open_ground({{0, 0}, {0, 3}, {2, 5}, {2, 9}}, Moves::eight),
            (Path{{0, 0}, {0, 7}, {2, 9}}));
}

TEST(TidyPath, LeavesSharpTurnsAlone) {
  for (const Path& there_and_back : {Path{{50, 0}, {60, 0}, {55, 0}, {70, 0}},  //
                                     Path{{0, 0}, {199, 0}, {1, 0}, {198, 0}}})
    EXPECT_EQ(tidied_on_open_ground(there_and_back, Moves::four), there_and_back);
  for (const Path& zigzag : {Path{{50, 50}, {60, 60}, {55, 60}, {65, 70}},  //
                             Path{{0, 0}, {99, 99}, {0, 99}, {100, 199}},   //
                             Path{{100, 0}, {199, 99}, {100, 99}, {199, 198}}})
    EXPECT_EQ(tidied_on_open_ground(zigzag, Moves::eight), zigzag);
}

}  // namespace gridroute::test
