#include "formats/tables/point_table.hpp"

#include "support/fixtures.hpp"

namespace gridroute::test {
namespace {

Points point_table(std::string_view text, const PointsOptions& options = {}) {
  return read_point_table(Source("p.csv", text), options).points;
}

}  // namespace

TEST(PointTable, ReadsEveryWayOfSavingIt) {
  for (const std::string_view text :
       {"1.5,2\n3,4\n", "x,y\r\n1.5,2\r\n3,4", "Y;X\n2;1,5\n;\n4;3\n", "1,5\t2\n3\t4\n",
        "1.5  2\n 3 4 \n", "Holds,,\n1.5,2,\n3,4,\n",
        "Holds\n\n\"x\",\"y\",note\n\"1.5\", 2 ,\"a,\n\"\"b\"\n# more\n3,4,\n"}) {
    const Points points = point_table(text);
    EXPECT_THAT(std::vector(points.coordinates().begin(), points.coordinates().end()),
                ElementsAre(1.5, 2, 3, 4))
        << text;
  }
}

TEST(PointTable, FindsIdsAndTheGlobe) {
  const Points points = point_table("name,lng,code,lat\nA,10,0E8,20\n", {.id = "CODE"});
  EXPECT_EQ(points.space(), Space::globe);
  EXPECT_EQ(points.at(points.find("0E8")), (Point{20, 10}));
  EXPECT_EQ(point_table("1,2,3\n").space(), Space::volume);
}

TEST(PointTable, ReadsAHeaderThatLooksLikeAComment) {
  EXPECT_EQ(point_table("# lon, lat\n10,20\n").at(0), (Point{20, 10}));
  EXPECT_EQ(point_table("# y x\n10 20\n").at(0), (Point{20, 10}));
  EXPECT_EQ(point_table("#,x,y\n1,10,20\n").at(0), (Point{10, 20}));
  EXPECT_EQ(point_table("# x,y\nY (m),X (m)\n10,20\n").at(0), (Point{20, 10}));
}

TEST(PointTable, NeverDropsARowAsAComment) {
  const auto fault = [](std::string_view text) { return error_of([&] { point_table(text); }); };
  EXPECT_EQ(fault("x,y\n1,2\n#N/A,3\n"), "p.csv:3: x must be a number, not '#N/A'");
  EXPECT_THAT(fault("id,x,y\n#7,3,4\n"),
              HasSubstr("p.csv:2: '#7,3,4' may be a point or a comment"));
  EXPECT_EQ(point_table("id,x,y\n\"#7\",3,4\n# b,5,6\n#note\n").size(), 1U);
}

TEST(PointTable, NamesTheLineOfAFault) {
  const auto fault = [](std::string_view text) { return error_of([&] { point_table(text); }); };
  EXPECT_EQ(fault("x,y\n1,2\n3,four\n"), "p.csv:3: y must be a number, not 'four'");
  EXPECT_EQ(fault("1,2\n3\n"), "p.csv:2: y is missing");
  EXPECT_THAT(fault("1,2\n3,4,5\n"), HasSubstr("p.csv:2: this row has 3 fields"));
  EXPECT_THAT(fault("nan,2\n"), HasSubstr("p.csv:1: a coordinate must be finite"));
  EXPECT_THAT(fault("a,b\n1,2\n"), HasSubstr("p.csv:1: this row is no point"));
  EXPECT_EQ(fault("1,\n3,4\n"), "p.csv:1: y is missing");
  EXPECT_THAT(fault("1 2\n3,4\n"), HasSubstr("p.csv:1: this row is no point"));
  EXPECT_EQ(fault(""), "p.csv: there are no points");
}

TEST(PointTable, WarnsOfARowOfTotalsButNotOfAPointOfThatName) {
  const auto warnings = [](std::string_view text) {
    return read_point_table(Source("p.csv", text), {}).warnings;
  };
  EXPECT_THAT(warnings("id,x,y\na,1,2\nb,3,4\nTotal,4,6\n"),
              ElementsAre(HasSubstr("p.csv:4: this row is read as a point")));
  EXPECT_THAT(warnings("id,x,y\na,1,2\nb,3,4\nTotal,5,6\n"), ElementsAre());
  EXPECT_THAT(warnings("id,x,y\na,1,2\nTotal,1,2\n"), ElementsAre());
}

TEST(Place, IsARowAPositionOrABound) {
  const Points points({0, 0});
  EXPECT_EQ(std::get<std::size_t>(parse_place(points, "7")), 7U);
  EXPECT_EQ(std::get<Point>(parse_place(points, "-1, 2.5")), (Point{-1, 2.5}));
  EXPECT_EQ(std::get<Bound>(parse_place(points, "Y >= 200")).low, 200);
  EXPECT_LT(std::get<Bound>(parse_place(points, "x<3")).high, 3);
  EXPECT_THAT(error_of([&] { parse_place(points, "z>=1"); }), HasSubstr("no bound"));
  EXPECT_THAT(error_of([&] { parse_place(points, "1,2,3"); }), HasSubstr("3 coordinates"));
}

TEST(Place, ABoundTakesEveryNameThatItsColumnMayHave) {
  for (const std::string name : {"longitude", "lon", "lng", "long"}) {
    const Points points = point_table("lat," + name + "\n1,2\n");
    EXPECT_EQ(std::get<Bound>(parse_place(points, name + ">=3")).axis, 1) << name;
  }
}

}  // namespace gridroute::test
