#include "formats/text/source.hpp"

#include "reading.hpp"

namespace gridroute::test {

TEST(Source, TurnsUtf16OfEitherOrderIntoUtf8) {
  constexpr std::u16string_view text = u"\uFEFFa,é,서울,\U0001F680";
  std::string little;
  std::string big;
  for (const char16_t unit : text) {
    little += concat(static_cast<char>(unit), static_cast<char>(unit >> 8));
    big += concat(static_cast<char>(unit >> 8), static_cast<char>(unit));
  }
  for (const std::string& bytes : {little, big, little.substr(2), big.substr(2)}) {
    EXPECT_EQ(Source("f", bytes).text(), "a,é,서울,\U0001F680");
  }
}

TEST(Source, NamesACodeFenceAtOrAboveAFault) {
  EXPECT_EQ(map_fault("```csv\n0,1,0\n0,0,0\n```\n"),
            "f:4: this row has 1 cell, but the first has 3; the file holds a Markdown code fence, "
            "so remove its lines of ```");
  for (const std::string_view text :
       {"```\n..#.\n....\n```\n", "```JSON\r\n[[0,1]]\r\n```", "Here:\n```\ncircle 1 2 3\n```\n"})
    EXPECT_THAT(map_fault(text), HasSubstr("code fence")) << text;
  const Source below_first = Source("f", "```\n0,1\n0,0\n```\n").with_layout({.skip = 1});
  EXPECT_THAT(error_of([&] { read_map(below_first); }), HasSubstr("code fence"));
  EXPECT_THAT(map_fault("....\n```.\n"), testing::Not(HasSubstr("code fence")));
  EXPECT_EQ(walls_in("```\n.`.\n", {.walls = "`"}), "###\n.#.\n");
}

TEST(Source, NamesColourCodesInTheLineOfAFault) {
  const auto zone_fault = [](std::string_view text) {
    return error_of([&] { read_zones(Source("z", text)); });
  };
  for (const std::string_view text :
       {"\x1b[32mcircle 1 2 3\x1b[0m\n", "circle 1 2 3\ncircle \x1b[33m4\x1b[0m 5 1\n"}) {
    EXPECT_THAT(zone_fault(text), HasSubstr("a terminal's colour codes")) << printable(text);
    EXPECT_THAT(map_fault(text), HasSubstr("a terminal's colour codes")) << printable(text);
  }
  EXPECT_EQ(zone_fault("circle 1 2 3 \x1b[31mpond\ncircle 1 2 -3\n"),
            zone_fault("circle 1 2 3 pond\ncircle 1 2 -3\n"));
}

}  // namespace gridroute::test
