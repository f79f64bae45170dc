#include "reading.hpp"

namespace gridroute::test {

TEST(MovingaiMap, ReadsEveryTerrainAndEveryWayOfSavingIt) {
  for (const std::string_view text : {"type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n",
                                      "\xEF\xBB\xBF# saved\r\nTYPE octile\r\nWidth 4\r\nHeight "
                                      "2\r\n\r\nMAP\r\n.gs@ \r\n\r\notw."}) {
    EXPECT_EQ(map_in(text).format, Format::movingai);
    EXPECT_EQ(walls_in(text), "...#\n###.\n");
    EXPECT_THAT(map_in(text).starts, ElementsAre());
  }
  EXPECT_EQ(walls_in("type octile\nheight 1\nwidth 3\nmap\nW@T\n", {.walls = "@T"}), ".##\n");
}

TEST(MovingaiMap, ReadsRowsOfSeveralWords) {
  std::string row;
  std::string drawn;
  for (int i = 0; i < 150; ++i) {
    row += ".@T.W.S"[i % 7];
    drawn += ".##.#.."[i % 7];
  }
  EXPECT_EQ(walls_in("type octile\nheight 1\nwidth 150\nmap\n" + row), drawn + '\n');
}

TEST(MovingaiMap, MustMatchItsHeader) {
  const std::string header = "type octile\nheight 2\nwidth 2\nmap\n";
  EXPECT_EQ(map_fault(header + "..\n...\n"), "f:6: the width is 2, but this row has 3 cells");
  EXPECT_EQ(map_fault(header + "..\n\n\n"), "f: the height is 2, but the map has 1 row");
  EXPECT_THAT(map_fault(header + "..\n..\n..\n"),
              HasSubstr("f:7: the height is 2, but the map has more"));
  EXPECT_THAT(map_fault(header + "..\n.?\n"), HasSubstr("f:6: column 2 holds '?'"));
  EXPECT_THAT(map_fault("type octile\nheight 2\nmap\n"), HasSubstr("f:3: the header needs"));
}

}  // namespace gridroute::test
