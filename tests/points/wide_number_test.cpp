#include "points/wide_number.hpp"

#include <gtest/gtest.h>

#include "support/layers.hpp"

namespace gridroute::test {

TEST(WideNumber, CarriesBetweenItsHalves) {
  constexpr std::uint64_t ones = ~std::uint64_t{0};
  EXPECT_EQ(WideNumber::square_of(ones >> 1), (WideNumber{ones >> 2, 1}));
  EXPECT_EQ(WideNumber::square_of(1'000'000'000'000'000'000),
            (WideNumber{0xC0'97CE'7BC9'0715, 0xB34B'9F10'0000'0000}));
  EXPECT_EQ((WideNumber{0, ones} + WideNumber{2, 1}), (WideNumber{3, 0}));
  EXPECT_EQ((WideNumber{3, 4}.shifted_down(2)), (WideNumber{0, 0xC000'0000'0000'0001}));
  EXPECT_LT((WideNumber{0, ones}), (WideNumber{1, 0}));
  EXPECT_EQ((WideNumber{3, 0}.roughly()), 0x3p64);
}

}  // namespace gridroute::test
