#include "index/corners/sheared_bits.hpp"

#include <algorithm>
#include <utility>

#include "grid/transpose.hpp"

namespace gridroute::index {

ShearedBits::ShearedBits(Shape shape, int drift)
    : drift_(drift),
      stride_(word_start(shape.cols) + 3 * word_bits),
      words_(std::uint64_t{stride_} * (shape.rows / word_bits + 1)) {}

void ShearedBits::assign(int top, const BitGrid& band, std::vector<Window>* changed) {
  // Each row of the result's squares spans two words of the band's.
  const auto column_of_words = [&](int word) {
    BitSquare words{};
    if (word < 0 || word >= band.row_words()) return words;
    for (int row = 0; row < word_bits; ++row) words[row] = band.row(row)[word];
    return words;
  };
  const int ahead = drift_ > 0 ? 1 : 0;
  BitSquare west{};
  for (int left = -word_bits; std::cmp_less(left + word_bits, stride_); left += word_bits) {
    const BitSquare east = column_of_words(left / word_bits + ahead);
    BitSquare square = east;
    if (drift_ > 0) {
      for (Word row = 0; row < word_bits; ++row)
        square[row] = west[row] >> row | east[row] << 1 << (63 - row);
    } else if (drift_ < 0) {
      for (Word row = 0; row < word_bits; ++row)
        square[row] = east[row] << row | west[row] >> 1 >> (63 - row);
    }
    west = east;
    Word any = 0;
    for (const Word word : square) any |= word;
    if (any != 0) transpose_bits(square);
    Word* const words = &words_[(top >> 6) * stride_ + (left + word_bits)];
    if (changed != nullptr) {
      Window window;
      for (int i = 0; i < word_bits; ++i) {
        for_each_bit(words[i] ^ square[i],
                     [&](int row) { window.include({top + row, left + i + drift_ * row}); });
      }
      if (!window.empty()) changed->push_back(window);
    }
    std::ranges::copy(square, words);
  }
}

}  // namespace gridroute::index
