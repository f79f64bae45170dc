#include "formats/reading.hpp"

namespace gridroute::test {

using namespace std::string_view_literals;

TEST(Netpbm, ReadsEveryKind) {
  for (const std::string_view bytes :
       {"P1\n3 2\n100\n0 0 1\n"sv, "P2 # a\n3 # b\n# c\n2\n9\n4 5 9\n9 9 0"sv,
        "\xEF\xBB\xBFP1\r\n3 2\r\n100001"sv, "P3 3 2 2  0 0 2 0 1 2 2 2 2  2 2 2 2 2 2 0 0 0"sv,
        "P4\n3 2\n\x9F\x20"sv, "P5\n# saver\n3 2\n255\n\n\x80\xFF\xFF\xFF\x7F"sv,
        "P5\r\n3 2\r\n255\r\n\0\x80\xFF\xFF\xFF\x7F"sv, "P5 3 2 255\r\n\x80\xFF\xFF\xFF\x7F"sv,
        "P5 3 2 65535\n\x7F\xFF\x80\0\xFF\0\xFF\0\xFF\0\0\xFF"sv,
        "P6 3 2 1\n\0\0\1\1\1\0\1\1\1\1\1\1\1\0\1\0\0\0"sv}) {
    EXPECT_EQ(walls_in(bytes), "#..\n..#\n") << printable(bytes);
  }
}

TEST(Netpbm, ARowOfEightBitsTakesOneByte) {
  EXPECT_EQ(walls_in("P4 8 2\n\x81\x42"), "#......#\n.#....#.\n");
}

TEST(Netpbm, APixelAtTheThresholdIsFree) {
  constexpr std::string_view image = "P2 4 1 10  0 6 7 10";
  EXPECT_EQ(walls_in(image, {.threshold = 0.7}), "##..\n");
  EXPECT_EQ(walls_in(image, {.threshold = 0}), "....\n");
  EXPECT_EQ(walls_in(image, {.invert = true, .threshold = 1}), "...#\n");
  EXPECT_THAT(map_fault(image, {.threshold = 128}), HasSubstr("from 0 (black) to 1 (white)"));
}

TEST(Netpbm, CostsAreTheGreysAsStored) {
  EXPECT_EQ(costs_in("P2 3 1 65535  0 300 65535"), "0 300 65535");
  EXPECT_THAT(costs_fault("P3 1 1 9  1 2 3"), HasSubstr("must be grey"));
}

TEST(Netpbm, MustMatchItsHeader) {
  EXPECT_THAT(map_fault("P5 3 2 255\nabcde"), HasSubstr("too short"));
  EXPECT_THAT(map_fault("P2 2 1 9  1 10"), HasSubstr("a pixel is 10"));
  EXPECT_THAT(map_fault("P5 2 1 9\n\1\12"), HasSubstr("a pixel is 10"));
  EXPECT_THAT(map_fault("P2 2 1 9  1 2 3"), HasSubstr("there are more"));
  EXPECT_THAT(map_fault("P2 2 1 0  0 0"), HasSubstr("the largest grey"));
}

}  // namespace gridroute::test
