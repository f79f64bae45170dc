#include "gridroute/report.hpp"
#include "support/fixtures.hpp"

namespace gridroute::test {

TEST(Rounded, KeepsFourDecimalsOrFourFigures) {
  EXPECT_EQ(rounded(28.26984), "28.2698");
  EXPECT_EQ(rounded(-2.99996), "-3");
  EXPECT_EQ(rounded(0.000123456), "0.0001235");
  EXPECT_EQ(rounded(99'999'999'999'999), "99999999999999");
  EXPECT_EQ(rounded(1.23456e20), "1.235e+20");
}

}  // namespace gridroute::test
