#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "base/bits.hpp"
#include "base/compiler.hpp"
#include "formats/text/source.hpp"
#include "formats/text/text.hpp"

namespace gridroute::judge {

/// How many of a word's bytes, lowest first, are digits.
constexpr int leading_digits(Word bytes) {
  const Word values = bytes ^ 0x3030'3030'3030'3030;
  return std::countr_zero((values | (values + 0x0606'0606'0606'0606)) & 0xF0F0'F0F0'F0F0'F0F0) / 8;
}

/// The number that the lowest `count` bytes spell, from 1 to 8 digits: pairs, fours, then all.
constexpr std::int64_t value_of_digits(Word bytes, int count) {
  Word value = (bytes & 0x0F0F'0F0F'0F0F'0F0F) << (64 - 8 * count);
  value = (value * 10 + (value >> 8)) & 0x00FF'00FF'00FF'00FF;
  value = (value * 100 + (value >> 16)) & 0x0000'FFFF'0000'FFFF;
  return static_cast<std::int64_t>((value * 10000 + (value >> 32)) & 0xFFFF'FFFF);
}

/// Reads a judge's input word by word, whatever white space lies between.
class Tokens {
 public:
  explicit Tokens(const Source& source) : source_(source), rest_(source.text()) {}

  /// The next word as a whole number from `low` to `high`. `what` names it in an error.
  [[GRIDROUTE_INLINE]] int number(std::string_view what, int low, int high) {
    skip_blanks();
    Word bytes = 0;
    if (std::endian::native == std::endian::little && rest_.size() > sizeof bytes) {
      std::memcpy(&bytes, rest_.data(), sizeof bytes);
    }
    if (const int count = leading_digits(bytes); count > 0 && is_blank(rest_[count])) {
      if (const std::int64_t value = value_of_digits(bytes, count); low <= value && value <= high) {
        rest_.remove_prefix(count);
        return static_cast<int>(value);
      }
    }
    return number_slowly(what, low, high);
  }

  /// The rest of the next line that is not blank, trimmed.
  std::string_view row(std::string_view what);
  /// Fails if anything is left. `last` names what should have ended the input.
  void expect_end(std::string_view last);
  /// No count of items can be more than this, whatever a header says.
  std::size_t bytes_left() const { return rest_.size(); }

  /// Throws an `InputError` that names the line last read.
  template <class... Parts>
  [[noreturn]] void fail(const Parts&... cause) const {
    source_.fail_at(line(), cause...);
  }

 private:
  void skip_blanks() {
    while (!rest_.empty() && is_blank(rest_.front())) rest_.remove_prefix(1);
  }
  int number_slowly(std::string_view what, int low, int high);
  std::size_t line() const;

  const Source& source_;
  std::string_view rest_;
};

}  // namespace gridroute::judge
