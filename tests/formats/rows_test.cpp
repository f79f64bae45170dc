#include "formats/tables/rows.hpp"

#include "support/fixtures.hpp"

namespace gridroute::test {

TEST(Rows, CountsTheLinesInsideQuotes) {
  const Source source("f", "1,\"two\nlines, \"\"quoted\"\"\"\n\n2,b\n");
  Rows rows(source);
  ASSERT_TRUE(rows.next());
  EXPECT_THAT(std::vector(rows.fields().begin(), rows.fields().end()),
              ElementsAre("1", "two\nlines, \"quoted\""));
  ASSERT_TRUE(rows.next());
  EXPECT_EQ(rows.kind(), Rows::Kind::blank);
  ASSERT_TRUE(rows.next());
  EXPECT_EQ(rows.line(), 4U);
  EXPECT_FALSE(rows.next());
}

TEST(Rows, ReadsTypesetNumbers) {
  const Source source("f", "\u22122,5;\u00A03\u00A0;+4\n");
  Rows rows(source);
  ASSERT_TRUE(rows.next());
  EXPECT_EQ(rows.try_number(0), -2.5);
  EXPECT_EQ(rows.try_number(1), 3);
  EXPECT_EQ(rows.try_number(2), 4);
}

}  // namespace gridroute::test
