#include "support/fixtures.hpp"

namespace gridroute::test {

TEST(Message, NumbersAreShortAndExact) {
  EXPECT_EQ(concat(8.0, ' ', 0.1, ' ', 1e9, ' ', 1e300), "8 0.1 1000000000 1e+300");
  EXPECT_EQ(memory_size(3.456e12), "3.5 TB");
  EXPECT_EQ(counted(1, "bend") + counted(2, "bend"), "1 bend2 bends");
  EXPECT_EQ(listed(std::vector<std::string>{"a", "b", "c"}), "a, b and c");
}

TEST(Message, UsersTextCannotControlATerminal) {
  EXPECT_EQ(printable("a\x1b[31m\n"), "a\\x1b[31m\\x0a");
  EXPECT_EQ(printable("\xC2\x9B\xFF"), "\\xc2\\x9b\\xff");
  EXPECT_EQ(printable("등굣길 é"), "등굣길 é");
  EXPECT_EQ(quote(std::string(100, 'a')), "'" + std::string(60, 'a') + "...'");
}

}  // namespace gridroute::test
