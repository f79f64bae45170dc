#include "formats/drawings/text_map.hpp"

#include "support/fixtures.hpp"

namespace gridroute::test {
namespace {

Map text_map(std::string_view text, const LoadOptions& options = {}) {
  return read_text_map(Source("m.txt", text), options);
}

}  // namespace

TEST(TextMap, ReadsEveryWayOfSavingIt) {
  using namespace std::string_view_literals;
  for (const std::string_view text :
       {"S#.\n..G\n"sv, "S#.\r\n..G"sv, "S#.\r..G\r"sv, "\xEF\xBB\xBFS*.\n..E\n"sv,
        "\nA@.  \n..B\n\n"sv, "2 3\nSX.\n..T\n"sv, "3 2\nCx.\n..C\n"sv, "S#\n  G\n"sv,
        "S10\n00G\n"sv, "\xFF\xFES\0#\0.\0\n\0.\0.\0G\0"sv}) {
    const Map map = text_map(text);
    EXPECT_EQ(drawing_of(map.grid), ".#.\n...\n") << text;
    EXPECT_THAT(map.starts, ElementsAre(Cell{0, 0})) << text;
    EXPECT_THAT(map.goals, ElementsAre(Cell{1, 2})) << text;
    EXPECT_THAT(map.warnings, ElementsAre()) << text;
  }
}

TEST(TextMap, PadsShortRowsWithAWarning) {
  const Map map = text_map("..#\n\n#\n");
  EXPECT_EQ(drawing_of(map.grid), "..#\n...\n#..\n");
  EXPECT_THAT(map.warnings, ElementsAre(HasSubstr("m.txt:2: this row has 0 cells")));
}

TEST(TextMap, StraySpacesOpenNoWayRoundAMaze) {
  for (const std::string_view text :
       {"S#G  \n #\n", "S#G\n # \n  \n", "S#G\n #\n   \n", "2 3\nS#G \n #  \n"}) {
    EXPECT_EQ(drawing_of(text_map(text).grid), ".#.\n.#.\n") << text;
    EXPECT_THAT(text_map(text).warnings, ElementsAre()) << text;
  }
}

TEST(TextMap, SpacesThatSquareItOffAreCellsWithAWarning) {
  for (const auto& [text, drawn] :
       {std::pair("S#G\n   \n", ".#.\n...\n"), {"S \n# \n", "..\n#.\n"}}) {
    EXPECT_EQ(drawing_of(text_map(text).grid), drawn);
    EXPECT_THAT(text_map(text).warnings, ElementsAre(HasSubstr("holds only spaces")));
  }
  EXPECT_THAT(text_map("2 3\nS#G\n   \n").warnings, ElementsAre());
}

TEST(TextMap, TakesOtherWalls) {
  EXPECT_EQ(drawing_of(text_map("+-#T\n", {.walls = "+T"}).grid), "#..#\n");
}

TEST(TextMap, ACellPastTheEndOfItsRowIsASpaceInAMessageToo) {
  EXPECT_THAT(error_of([] { read_text_map(Source("m.txt", "1#2\n3\n"), {}, Numbers::heights); }),
              HasSubstr("m.txt:2: column 2 holds ' ', which is no height"));
}

TEST(TextMap, NamesTheLineOfAFault) {
  EXPECT_THAT(error_of([] { text_map("...\n.?.\n"); }), HasSubstr("m.txt:2: column 2 holds '?'"));
  EXPECT_THAT(error_of([] { text_map("C.C\n\n..C\n"); }), HasSubstr("m.txt:3: a third C"));
  EXPECT_THAT(error_of([] { text_map("999999999 999999999\n..\n"); }),
              HasSubstr("m.txt:1: the sizes"));
  EXPECT_EQ(error_of([] { text_map("\n"); }), "m.txt: the map is empty");
}

}  // namespace gridroute::test
