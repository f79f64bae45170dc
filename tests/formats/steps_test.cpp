// The files that bear on steps: links, slope costs, heights and exits.
#include "formats/reading.hpp"
#include "formats/tables/link_table.hpp"
#include "formats/tables/slope_table.hpp"

namespace gridroute::test {
namespace {

LinkFile links_in(std::string_view text) {
  return read_link_table(Source("f", text), Grid(Shape{5, 9}), Units::cells);
}

std::string link_fault(std::string_view text) {
  return error_of([&] { links_in(text); });
}

std::string slope_fault(std::string_view text) {
  return error_of([&] { read_slope_table(Source("f", text)); });
}

}  // namespace

TEST(Links, ReadsEveryWayOfSavingThem) {
  for (const std::string_view text : {
           "1,2,3,4,0.5,1\n0,8,4,0,2,0\n",
           "1 2 3 4 .5 yes\r\n# more\r\n0 8 4 0 2",
           "from_row,from_col,to_row,to_col,cost,both_ways\n1,2,3,4,0.5,TRUE\n0,8,4,0,2,\n",
           "Stairs\nCost;Two way;To Col;to_row;from_col;from_row\n0,5;Y;4;3;2;1\n2;no;0;4;8;0\n",
       }) {
    const LinkFile file = links_in(text);
    EXPECT_THAT(file.links, ElementsAre(Link{{1, 2}, {3, 4}, 0.5, true}, Link{{0, 8}, {4, 0}, 2}))
        << text;
    EXPECT_THAT(file.warnings, testing::IsEmpty());
  }
}

TEST(Links, NamesTheLineOfAFault) {
  EXPECT_THAT(link_fault("1,2,3,4,1\n1,2,3,9,1\n"),
              HasSubstr("f:2: the link's end 3,9 is outside"));
  EXPECT_THAT(link_fault("1,2,3,4,-1\n"), HasSubstr("f:1: a link's cost must be from 0"));
  EXPECT_THAT(link_fault("1,2,1,2,1\n"), HasSubstr("f:1: a link leads from 1,2 to itself"));
  EXPECT_THAT(link_fault("1,2,3,4,1,2\n"), HasSubstr("f:1: both_ways is '2'"));
  EXPECT_THAT(link_fault("from_row,from_col,to_row,to_col\n1,2,3,4\n"), HasSubstr("called cost"));
}

TEST(Links, AMisspelledColumnIsWarnedOf) {
  EXPECT_THAT(links_in("from_row,from_col,to_row,to_col,cost,bothway\n1,2,3,4,1,1\n").warnings,
              ElementsAre(HasSubstr("'bothway' is not read")));
}

TEST(Links, NoColumnOfEndsIsWarnedOf) {
  EXPECT_THAT(links_in("from_row,from_col,to_row,to_col,cost,from_lon,from_lat,to_lon,to_lat,to_x\n"
                       "1,2,3,4,1,10,50,11,51,7\n")
                  .warnings,
              ElementsAre());
}

TEST(SlopeTables, ReadsEveryWayOfSavingThem) {
  for (const std::string_view text : {
           "-0.25,2\n0.5,1.5\n",
           "grade,factor\n50%,1.5\n-25%,2\n",
           "Factor;Slope (%)\r\n2;-25\r\n1,5;50\r\n",
       }) {
    EXPECT_EQ(read_slope_table(Source("f", text)), (SlopeTable{{-0.25, 2}, {0.5, 1.5}})) << text;
  }
}

TEST(SlopeTables, NamesTheLineOfAFault) {
  EXPECT_THAT(slope_fault("0,1\n0%,2\n"), HasSubstr("f:2: the grade '0%' comes twice"));
  EXPECT_THAT(slope_fault("0,1\n1,-2\n"), HasSubstr("f:2: a slope's factor"));
  EXPECT_THAT(slope_fault("slope (deg),factor\n0,1\n9,2\n"), HasSubstr("not an angle"));
  EXPECT_THAT(slope_fault("0,1\n"), HasSubstr("f: a table of slope costs"));
}

TEST(Heights, MayBeNegativeAndNoDataIsAWall) {
  for (const std::string_view text : {
           "-3,0,nan\n",
           "[[-3, 0, null]]",
           "ncols 3\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n-3 0 -9999\n",
       }) {
    const Grid grid = read_heights(Source("f", text)).grid;
    EXPECT_EQ(drawing_of(grid), "..#\n") << text;
    EXPECT_EQ(grid.explain({0, 0}, {0, 1}, {.max_rise = 1}).needed, 3) << text;
  }
}

TEST(Exits, ComeFromALegend) {
  const Legend legend{{">", "exit:E, north"}, {"o", "exit:none"}};
  const Grid grid = map_in(".>o\n", {.legend = legend}).grid;
  const Headings east_or_north{Heading::east, Heading::north};
  EXPECT_THAT(grid.exits(), ElementsAre(0xFF, east_or_north.bits(), 0));
  EXPECT_THAT(error_of([] { Legend({{">", "exit:up!"}}); }), HasSubstr("write headings such as"));
}

}  // namespace gridroute::test
