#include "reading.hpp"

namespace gridroute::test {
namespace {

std::string asc_with(std::string_view rest) {
  return concat("ncols 3\nnrows 2\nxllcorner 100\nyllcorner 200\ncellsize 30\n", rest);
}

}  // namespace

TEST(AscRaster, ComparesNoDataAsANumberAndIgnoresLineBreaks) {
  for (const std::string_view rest :
       {"NODATA_value -9999\n-9999.0 2 3\n4 5.5 0\n", "nodata_value nan\r\nnan 2\r\n3 4 5.5\r\n0",
        "NaN 2 3 4 5,5 0", "NODATA_value -3.40282e+38\n-3.4028234663852886e+38 2 3 4 5.5 0",
        "NODATA_VALUE 7\n7 2 3\n\n4 5.5 0\n"}) {
    EXPECT_EQ(costs_in(asc_with(rest)), "x 2 3/4 5.5 0") << rest;
  }
}

TEST(AscRaster, ACostNearNoDataIsACost) {
  EXPECT_EQ(costs_in(asc_with("nodata_value 999999\n999998 999999 1 1 1 1")), "999998 x 1/1 1 1");
}

TEST(AscRaster, ReadsNullAndTheDefaultNoData) {
  for (const std::string_view rest :
       {"-9999 2 3 4 5 0", "null 2 3 4 5 0", "NODATA_value null\nnull 2 3 4 5 0",
        "NODATA_value -1\nNULL 2 3 4 5 0", "NODATA_value NULL\n-3.4028235e+38 2 3 4 5 0"}) {
    EXPECT_EQ(costs_in(asc_with(rest)), "x 2 3/4 5 0") << rest;
  }
}

TEST(AscRaster, ComparesNoDataAsFloatsUnlessAllAreIntegers) {
  const auto is_no_data = [](std::string_view no_data, std::string_view cell,
                             std::string_view last = "1") {
    return costs_in(asc_with(concat("nodata_value ", no_data, '\n', cell, " 1 1 1 1 ", last)))
        .starts_with('x');
  };
  EXPECT_TRUE(is_no_data("1e+20", "1.0000000200408773427e+20"));
  EXPECT_TRUE(is_no_data("0.1", "0.100000001490116"));
  EXPECT_FALSE(is_no_data("0.1", "0.1000001"));
  EXPECT_FALSE(is_no_data("2147483647", "2147483646"));
  EXPECT_TRUE(is_no_data("2147483647", "2147483648", "1.5"));
  EXPECT_TRUE(is_no_data("16777217.0", "16777216"));
  EXPECT_TRUE(is_no_data("4294967295", "4294967296"));
  EXPECT_FALSE(is_no_data("1e200", "1e100"));
}

TEST(AscRaster, HasItsTopRowFirstInTheWorld) {
  for (const std::string& text :
       {asc_with("1 1 1 1 1 1"),
        std::string("NROWS 2\nNCOLS 3\nXLLCENTER 115\nYLLCENTER 215\nCELLSIZE 30\n1 1 1 1 1 1")}) {
    EXPECT_EQ(read_costs(Source("f", text)).grid.position_of({0, 2}), (Position{175, 245}));
  }
}

TEST(AscRaster, AsWallsHasUnknownCells) {
  const std::string text = asc_with("nodata_value -1\n0 1 -1 0 0 1");
  EXPECT_EQ(walls_in(text), ".##\n..#\n");
  EXPECT_EQ(walls_in(text, {.unknown = Unknown::free}), ".#.\n..#\n");
}

TEST(AscRaster, MustMatchItsHeader) {
  EXPECT_THAT(costs_fault(asc_with("1 2 3 4 5")), HasSubstr("the file ends after 5"));
  EXPECT_THAT(costs_fault(asc_with("1 2 3 4 5 6\n7")), HasSubstr("f:7: the header promises 2x3"));
  EXPECT_THAT(costs_fault(asc_with("1 2 3\n4 * 6")), HasSubstr("f:7: cell 1,1 must be a number"));
  EXPECT_THAT(costs_fault(asc_with("nodata_value -1\n1 2 3 4 5 -9999")),
              HasSubstr("cell 1,2 is negative"));
  EXPECT_THAT(costs_fault(asc_with("dx null\n1 2 3 4 5 6")), HasSubstr("dx must be a number"));
  EXPECT_THAT(costs_fault(asc_with("dx 1\n1 2 3 4 5 6")), HasSubstr("has no dy"));
  EXPECT_EQ(costs_fault("ncols 1\nnrows 1\ncellsize 1\n1"), "f: the header has no xllcorner");
}

}  // namespace gridroute::test
