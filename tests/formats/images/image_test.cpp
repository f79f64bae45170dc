#include "formats/images/image.hpp"

#include "formats/reading.hpp"

namespace gridroute::test {
namespace {

using namespace std::string_view_literals;

PixelRow first_row_of(std::string_view bytes) {
  const Source source("f", bytes);
  const auto image = open_image(source);
  image->keep_colours();
  image->keep_lumas();
  return image->next_row();
}

/// Reads one of the fuzzer's seeds. Each is white but for its first 16 columns.
void expect_colours_of_seed(const std::string& name, std::uint32_t first) {
  const PixelRow row = first_row_of(Source("fuzz/seeds/" + name).bytes());
  EXPECT_EQ(row.colours.front(), first) << name;
  EXPECT_EQ(row.colours.back(), 0xFFFFFFU) << name;
}

}  // namespace

TEST(Image, GivesColoursInEightBits) {
  EXPECT_THAT(first_row_of("P1 2 1 10").colours, ElementsAre(0, 0xFFFFFF));
  EXPECT_THAT(first_row_of("P4 2 1 \x80").colours, ElementsAre(0, 0xFFFFFF));
  EXPECT_THAT(first_row_of("P2 2 1 15  1 15").colours, ElementsAre(0x111111, 0xFFFFFF));
  EXPECT_THAT(first_row_of("P6 1 1 255 \x28\xA0\x3C").colours, ElementsAre(0x28A03C));
  EXPECT_THAT(first_row_of("P6 1 1 65535 \x28\0\xA0\xA0\x3C\x3C"sv).colours, ElementsAre(0x28A03C));
}

TEST(Image, GivesColoursInEveryFormat) {
  expect_colours_of_seed("png/two_colours.png", 0x28A03C);
  expect_colours_of_seed("bmp/palette.bmp", 0x28A03C);
  expect_colours_of_seed("bmp/alpha.bmp", 0x28A03C);
  expect_colours_of_seed("jpeg/grey.jpg", 0x505050);
}

TEST(Image, WorksOutOnlyWhatIsAskedFor) {
  const Source source("f", "P3 1 1 255  220 20 60");
  const PixelRow row = open_image(source)->next_row();
  EXPECT_THAT(row.colours, ElementsAre());
  EXPECT_THAT(row.lumas, ElementsAre());
  EXPECT_THAT(first_row_of("P3 3 1 255  220 20 60  0 255 0  7 7 7").lumas, ElementsAre(84, 149, 7));
}

TEST(Image, TextIsNoBmp) {
  EXPECT_FALSE(is_bmp("BM..#...........#....\n"));
  EXPECT_FALSE(is_bmp("B\0M\0.\0.\0"sv));
}

}  // namespace gridroute::test
