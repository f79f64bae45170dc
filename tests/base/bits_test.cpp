#include "base/bits.hpp"

#include "base/byte_match.hpp"
#include "support/random_cases.hpp"

namespace gridroute::test {

TEST(Bits, MasksCountFromTheColumnWithinItsWord) {
  EXPECT_EQ(bit_at(64 + 3), 0b1000U);
  EXPECT_EQ(bits_through(64 + 3), 0b1111U);
  EXPECT_EQ(bits_from(64 + 3), ~Word{0b111});
  EXPECT_EQ(bits_through(63), all_bits);
  EXPECT_EQ(lowest_bit(0b10100), 2);
  EXPECT_EQ(highest_bit(0b10100), 4);
}

TEST(Bits, FillsMatchStepByStepSpreading) {
  std::mt19937_64 engine(1);
  for (int i = 0; i < 10'000; ++i) {
    Word open = engine();
    for (int more = i % 8; more > 0; --more) open |= engine();
    Word seeds = open;
    for (int fewer = 0; fewer < 4; ++fewer) seeds &= engine();
    Word east = seeds;
    Word west = seeds;
    for (int step = 0; step < word_bits; ++step) {
      east |= east << 1 & open;
      west |= west >> 1 & open;
    }
    ASSERT_EQ(fill_east(seeds, open), east);
    ASSERT_EQ(fill_west(seeds, open), west);
  }
}

TEST(Bits, CellsAreReadFromAnyColumn) {
  const std::array<Word, 4> padded{0, Word{0b1011} << 60, 0b1, 0};
  const Word* const row = &padded[1];
  EXPECT_EQ(cells_from(row, 60), 0b11011U);
  EXPECT_EQ(cells_through(row, 64) >> 59, 0b11011U);
  EXPECT_EQ(western_neighbours(row + 1), 0b11U);
  EXPECT_EQ(eastern_neighbours(row) >> 59, 0b11011U);
}

TEST(Bits, SelectChoosesTheFirstIfTrue) {
  EXPECT_EQ(select(true, 5, 9), 5U);
  EXPECT_EQ(select(false, 5, 9), 9U);
}

TEST(ByteMatch, TheVectorAndPortableVersionsAgree) {
  Random random(1);
  std::string bytes(word_bits, ' ');
  for (int i = 0; i < 1000; ++i) {
    for (char& byte : bytes) byte = static_cast<char>(random.between(-2, 1));
    ASSERT_EQ(match_bytes(bytes.data(), 64, '\xFF'),
              match_bytes_portably(bytes.data(), 64, '\xFF'));
  }
  EXPECT_EQ(match_bytes(".#..", 3, '.'), 0b101U);
}

}  // namespace gridroute::test
