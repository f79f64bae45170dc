#include "index/corners/sheared_bits.hpp"

#include <algorithm>
#include <utility>

#include "grid/transpose.hpp"

namespace gridroute::index {
namespace {

/// One word of each row of a band. Outside the band, all cells are clear.
BitSquare square_of(const BitGrid& band, int word) {
  BitSquare square{};
  if (word < 0 || word >= band.row_words()) return square;
  for (int row = 0; row < word_bits; ++row) square[row] = band.row(row)[word];
  return square;
}

/// The 64 lines that run down two neighbouring squares with this drift, one a word. They set out
/// from the top of the western square if they drift east, and otherwise from that of the eastern
/// one.
BitSquare sheared(const BitSquare& west, const BitSquare& east, int drift) {
  BitSquare square = east;
  if (drift > 0) {
    for (Word row = 0; row < word_bits; ++row)
      square[row] = west[row] >> row | east[row] << 1 << (63 - row);
  } else if (drift < 0) {
    for (Word row = 0; row < word_bits; ++row)
      square[row] = east[row] << row | west[row] >> 1 >> (63 - row);
  }
  Word any = 0;
  for (const Word word : square) any |= word;
  if (any != 0) transpose_bits(square);
  return square;
}

}  // namespace

ShearedBits::ShearedBits(Shape shape, int drift)
    : drift_(drift),
      stride_(word_start(shape.cols) + 3 * word_bits),
      words_(std::uint64_t{stride_} * (shape.rows / word_bits + 1)) {}

void ShearedBits::assign(int top, const BitGrid& band, std::vector<Window>* changed) {
  const int ahead = drift_ > 0 ? 1 : 0;
  BitSquare west{};
  for (int left = -word_bits; std::cmp_less(left + word_bits, stride_); left += word_bits) {
    const BitSquare east = square_of(band, left / word_bits + ahead);
    const BitSquare square = sheared(west, east, drift_);
    west = east;
    Word* const words = &words_[(top >> 6) * stride_ + (left + word_bits)];
    Window window;
    for (int i = 0; changed != nullptr && i < word_bits; ++i) {
      for_each_bit(words[i] ^ square[i],
                   [&](int row) { window.include({top + row, left + i + drift_ * row}); });
    }
    if (!window.empty()) changed->push_back(window);
    std::ranges::copy(square, words);
  }
}

}  // namespace gridroute::index
