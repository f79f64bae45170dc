#include "formats/vectors/zone_list.hpp"

#include "gridroute/io.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {

TEST(ZoneList, ReadsShapesAndNames) {
  const std::vector<Zone> zones =
      read_zone_list(Source("z",
                            "# works\nDiamond 0 0 0 north gate\r\n\nsquare,0,2,0\ncircle 0 4 "
                            "0.5\nrect 0 6 0 7 b"))
          .zones;
  EXPECT_EQ(drawing_of(Grid(Shape{1, 9}).with_zones(zones)), "#.#.#.##.\n");
  EXPECT_EQ(zones.at(0).name, "north gate");
  EXPECT_EQ(zones.at(1).name, "");
}

TEST(ZoneList, TakesANumberInQuotesForTheName) {
  for (const char* line : {R"(rect 9 0 9 12 "7")", R"("circle",1,2,3,"7")",
                           R"(diamond;1;2;0,5;"7")", R"(polygon 0,0 0,5 5,5 "7")"})
    EXPECT_EQ(read_zone_list(Source("z", line)).zones.at(0).name, "7") << line;
  EXPECT_EQ(parse_zone(R"(circle 1 2 "7")").name, "");
  EXPECT_THAT(error_of([] { parse_zone(R"(circle "1" "2" "3" "7")"); }),
              HasSubstr("has 4 numbers"));
}

TEST(ZoneList, ReadsEveryWayOfSavingIt) {
  for (const std::string_view text :
       {"polygon 0 0 0 2.5 1 0 bay #3, east # note", "polygon 0,0 0,2.5 1,0 bay #3, east",
        "Zones 2024\nshape;numbers\nPOLYGON;0;0;0;2,5;1;0;bay #3, east;;\n;;;\n",
        "polygon\u00A00\u00A0 0 0 2.5 1 0\u00A0bay #3, east",
        "shape,row1,col1\npolygon,0,0,0,2.5,1,0,bay #3, east",
        "polygon\t0\t0\t0\t2,5\t1\t0\tbay #3, east",
        R"("polygon","0","0","0","2.5","1","0","bay #3, east",,)",
        R"("polygon 0 0 0 2.5 1 0 bay #3, east")"}) {
    const std::vector<Zone> zones = read_zone_list(Source("z", text)).zones;
    EXPECT_EQ(drawing_of(Grid(Shape{2, 4}).with_zones(zones)), "###.\n##..\n") << text;
    EXPECT_EQ(zones.at(0).name, "bay #3, east") << text;
  }
}

TEST(ZoneList, InWorldUnitsXComesFirstAndOverlapBlocks) {
  const Grid grid({.shape = {2, 4}, .frame = Frame{.resolution = 0.5}});
  EXPECT_EQ(drawing_of(grid.with_zones({parse_zone("rect 0.9 0 1.5 0.1", Units::world)})),
            "....\n.##.\n");
}

TEST(ZoneList, NamesTheLineOfAFault) {
  const auto fault = [](std::string_view text) {
    return error_of([&] { read_zone_list(Source("z", text)); });
  };
  EXPECT_THAT(fault("\noval 1 2 3"), HasSubstr("z:2: 'oval' is no shape"));
  EXPECT_THAT(fault("polygon 0 0 0 5 5 5 5"), HasSubstr("has 7 numbers"));
  EXPECT_THAT(fault("polygon 0 0 0 5 5 5 5O 0"), HasSubstr("'5O' is no number"));
  EXPECT_THAT(fault("circle 1 2 3\n#REF! 1 2 3"), HasSubstr("z:2: '#REF!' is no shape"));
  EXPECT_THAT(fault("circle(1,2,3)\ncircle 1 2 3"), HasSubstr("z:1: 'circle(1' is no shape"));
  EXPECT_THAT(fault("shape,col,row,radius\nrect,1,2,3,4"),
              HasSubstr("z:2: the header does not name the numbers of a rect"));
  EXPECT_THAT(fault("shape,x,y,radius\ncircle,1,2,3"), HasSubstr("which need the option 'world'"));
  EXPECT_THAT(fault("hello"), HasSubstr("z:1: there are no zones"));
  EXPECT_THAT(fault("rect 1 2 3"), HasSubstr("has 3 numbers"));
  EXPECT_THAT(fault("diamond 1 2 3 4"), HasSubstr("has 4 numbers"));
  EXPECT_THAT(fault("diamond 1 2 -3"), HasSubstr("z:1: a zone's radius is negative"));
}

}  // namespace gridroute::test
