#include "gridroute/io.hpp"
#include "gridroute/parse.hpp"
#include "gridroute/query_file.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {

using namespace std::string_view_literals;

TEST(InputFile, ReadsBytesAsItWouldAFile) {
  const InputFile map("level", "S.#\n..G\n");
  EXPECT_EQ(map.format(), Format::text);
  EXPECT_EQ(map.content(), Content::map);
  EXPECT_EQ(drawing_of(map.map().grid), "..#\n...\n");
  EXPECT_EQ(InputFile("c", "2,3\n4,5\n").costs().grid.path({0, 0}, {1, 1}).cost, 8);
  EXPECT_EQ(InputFile("z", "circle 1 1 1 pond\n").zones().zones.at(0).name, "pond");
  EXPECT_EQ(InputFile("p", "x,y\n3,4\n").points().at(0), (Point{3, 4}));
  EXPECT_EQ(QueryFile(InputFile("q", "0,0,1,2\n")).read(map.map().grid).queries.at(0).goal,
            (Cell{1, 2}));
}

TEST(InputFile, WarningsComeAsSentencesAndWithTheirFacts) {
  const Map map = InputFile("m.txt", "...\n.\n").map();
  ASSERT_EQ(map.diagnostics.size(), 1U);
  EXPECT_THAT(map.warnings, ElementsAre(map.diagnostics[0].message()));
  EXPECT_EQ(map.diagnostics[0].code(), Code::doubtful_reading);
  EXPECT_EQ(std::get<std::int64_t>(*map.diagnostics[0].fact("line")), 2);
}

TEST(InputFile, Utf16BecomesTextOrAnErrorThatSaysSo) {
  const std::string zone(  // A name of one character beyond the basic plane.
      "\xFF\xFE"
      "c\0i\0r\0c\0l\0e\0 \0"
      "1\0 \0"
      "1\0 \0"
      "1\0 \0\x3D\xD8\x00\xDE"sv);
  const auto name_in = [](std::string_view bytes) {
    return InputFile("z", bytes).zones().zones.at(0).name;
  };
  EXPECT_EQ(name_in(zone), "\xF0\x9F\x98\x80");
  EXPECT_EQ(error_of([&] { name_in(zone.substr(0, zone.size() - 1)); }),
            "z: is UTF-16 text that ends within a character");
  EXPECT_EQ(error_of([&] { name_in(zone.substr(0, zone.size() - 2)); }),
            "z: is UTF-16 text with a damaged character");
}

TEST(ParseNumber, TakesWhatADoubleHolds) {
  EXPECT_EQ(parse_number(" +1.5e3 "), 1500);
  EXPECT_EQ(parse_number("0.1"), 0.1);
  EXPECT_EQ(parse_number("0.0e-400"), 0);
  EXPECT_THAT(error_of([] { parse_number(std::string(320, '9') + '.'); }),
              HasSubstr("is not a number"));
  EXPECT_EQ(parse_number("-Infinity"), -HUGE_VAL);
  for (const std::string_view text :
       {"1e999", "-1e999", "1e-400", "-0.5E-400", "", "+", "+-1", "1e", "0x10", "1 2", "nan"}) {
    EXPECT_THAT(error_of([&] { parse_number(text); }), HasSubstr("is not a number")) << text;
  }
}

TEST(InputFile, LeavesOutAPointOnlyWhereItCanWarn) {
  const InputFile file("p.csv", "id,x,y\na,1,2\nb,,\n");
  EXPECT_THAT(file.point_file().warnings, ElementsAre(HasSubstr("'b' has no position")));
  EXPECT_EQ(error_of([&] { file.points(); }), "p.csv:3: x is missing");
}

TEST(InputFile, NamesTheLineOfAFaultInALegendOnce) {
  EXPECT_THAT(error_of([] { InputFile("l", "a;1,5\nb;1.234\n").legend(); }),
              testing::StartsWith("l:2: the numbers '1.234' and '1,5' differ"));
}

TEST(InputFile, TakesALayoutAndALegend) {
  const InputFile file("m.txt", "A title\n.~\n");
  EXPECT_THAT(error_of([&] { file.map(); }), HasSubstr("m.txt:1: "));
  const Map map = file.with_layout({.skip = 1}).map({.legend = InputFile("l", "~,wall").legend()});
  EXPECT_EQ(drawing_of(map.grid), ".#\n");
  EXPECT_EQ(map.skipped.at(0).last_line, 1U);
}

}  // namespace gridroute::test
