#include "formats/recognition/recognise.hpp"

#include "formats/recognition/content.hpp"
#include "reading.hpp"

namespace gridroute::test {

TEST(Recognise, GoesByContentBeforeTheExtension) {
  const auto format = [](std::string_view text) { return recognise(Source("f.asc", text)); };
  EXPECT_EQ(format("type octile\n"), Format::movingai);
  EXPECT_EQ(format("# map\nimage: a.pgm\nresolution: 1\n"), Format::ros);
  EXPECT_EQ(format("\n {\"type\": 1}"), Format::geojson);
  EXPECT_EQ(format("shape,row,col,radius\ncircle,1,2,3\n,,,\n"), Format::zones);
  EXPECT_EQ(format("P2\n1 1\n1\n0\n"), Format::pgm);
  EXPECT_EQ(format("0 1\n1 0\n"), Format::csv);
  EXPECT_EQ(format("0,1\n"), Format::csv);
  EXPECT_EQ(format("01\n10\n"), Format::text);
  EXPECT_EQ(format("words\n"), Format::asc);
}

TEST(Recognise, KnowsATextMapUnderItsSizes) {
  EXPECT_EQ(walls_in("1 3\n010\n"), ".#.\n");
  EXPECT_EQ(walls_in("2 2\n##\n#.\n"), "##\n#.\n");
}

TEST(Recognise, TheFormatOptionOverrides) {
  EXPECT_EQ(walls_in("1 1\n0 1\n"), "##\n.#\n");
  EXPECT_EQ(walls_in("0 1\n1 0\n", {.format = Format::text}), "..#\n#..\n");
  EXPECT_EQ(map_fault("..", {.format = Format::png}), "f: is no PNG image");
  EXPECT_EQ(parse_format("PBM"), Format::pgm);
}

TEST(Recognise, NeverTakesQueriesForCosts) {
  for (const std::string_view text :
       {"from_row,from_col,to_row,to_col\n1,2,3,4\n", "version 1\n0 a 9 5 2 1 4 3 2.83\n"}) {
    const Source source("f", text);
    EXPECT_THAT(error_of([&] { guess_content(source, recognise(source)); }),
                HasSubstr("f: holds queries"));
  }
}

TEST(Recognise, SaysWhatAWrongFileIs) {
  using namespace std::string_view_literals;
  EXPECT_THAT(map_fault("II*\0\x08"sv), HasSubstr("f: is a file for GDAL"));
  EXPECT_THAT(costs_fault("PK\3\4"), HasSubstr(".xlsx"));
  EXPECT_EQ(map_fault("", {.format = Format::asc}), "f: is empty");
  EXPECT_EQ(costs_fault(""), "f: is empty");
  EXPECT_THAT(map_fault("circle 1 2 3"), HasSubstr("give it to load_zones"));
  EXPECT_THAT(costs_fault(".##.\n..#.\n"), HasSubstr("no digit to be a cost"));
  EXPECT_THAT(map_fault("..#", {.threshold = 0.5}),
              HasSubstr("the option 'threshold' is for images"));
}

}  // namespace gridroute::test
