// Tricks on a row of 64 cells held in one word. Bit 0 is the westmost cell.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace gridroute::base {

using Word = std::uint64_t;

inline constexpr int word_bits = 64;
inline constexpr Word all_bits = ~Word{0};

/// The first column of the word that holds column `col`.
constexpr int word_start(int col) { return col & ~63; }

/// The bit that stands for column `col` in its word.
constexpr Word bit_at(int col) { return Word{1} << (col & 63); }

/// The bit of column `col` and all higher ones.
constexpr Word bits_from(int col) { return all_bits << (col & 63); }

/// The bit of column `col` and all lower ones.
constexpr Word bits_through(int col) { return all_bits >> (63 - (col & 63)); }

/// The positions of the lowest and the highest set bit of a word that is not zero.
constexpr int lowest_bit(Word word) { return std::countr_zero(word); }
constexpr int highest_bit(Word word) { return 63 - std::countl_zero(word); }

/// Spreads `seeds`, a subset of `open`, to higher bits for as long as they are open. Adding a seed
/// sends a carry along its run.
constexpr Word fill_east(Word seeds, Word open) { return (((open + seeds) ^ open) & open) | seeds; }

/// Spreads `seeds`, a subset of `open`, to lower bits, doubling the stride each time.
constexpr Word fill_west(Word seeds, Word open) {
  for (int stride = 1; stride < word_bits; stride *= 2) {
    seeds |= (seeds >> stride) & open;
    open &= open >> stride;
  }
  return seeds;
}

/// For a word within a row: each cell takes the value of its neighbour.
constexpr Word western_neighbours(const Word* word) { return word[0] << 1 | word[-1] >> 63; }
constexpr Word eastern_neighbours(const Word* word) { return word[0] >> 1 | word[1] << 63; }

/// The 64 cells of a row that begin with its byte number `byte`.
inline Word cells_at_byte(const Word* row, std::ptrdiff_t byte) {
  static_assert(std::endian::native == std::endian::little);
  Word cells = 0;
  std::memcpy(&cells, reinterpret_cast<const char*>(row) + byte, sizeof cells);
  return cells;
}

/// At least 57 cells of a row, with that of column `col` in the lowest bit; or in the highest.
inline Word cells_from(const Word* row, int col) {
  return cells_at_byte(row, col >> 3) >> (col & 7);
}
inline Word cells_through(const Word* row, int col) {
  return cells_at_byte(row, (col >> 3) - 7) << (7 - (col & 7));
}

/// Clears up to 57 cells of a row: the set bits of `cells`, whose lowest is that of column `col`.
inline void clear_cells_from(Word* row, int col, Word cells) {
  const Word left = cells_at_byte(row, col >> 3) & ~(cells << (col & 7));
  std::memcpy(reinterpret_cast<char*>(row) + (col >> 3), &left, sizeof left);
}

/// `choice ? a : b` without a branch, for a choice that cannot be predicted.
constexpr Word select(bool choice, Word a, Word b) { return b ^ ((a ^ b) & -Word{choice}); }

/// Calls `visit` with the position of each set bit, lowest first.
template <class Visit>
constexpr void for_each_bit(Word word, Visit&& visit) {
  for (; word != 0; word &= word - 1) visit(lowest_bit(word));
}

}  // namespace gridroute::base
