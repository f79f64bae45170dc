#pragma once

#include <compare>
#include <cstdint>

namespace gridroute::points {

/// An unsigned number of 128 bits, with just what squared distances need.
struct WideNumber {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  /// `root` must be below 2⁶³.
  static constexpr WideNumber square_of(std::uint64_t root) {
    const std::uint64_t upper = root >> 32;
    const std::uint64_t lower = root & 0xFFFF'FFFF;
    const std::uint64_t across = 2 * upper * lower;
    return WideNumber{upper * upper, lower * lower} + WideNumber{across >> 32, across << 32};
  }

  /// Divided by 2 to the power of `bits`, which is below 64, and rounded down.
  constexpr WideNumber shifted_down(int bits) const {
    return bits == 0 ? *this : WideNumber{high >> bits, high << (64 - bits) | low >> bits};
  }
  constexpr double roughly() const {
    return static_cast<double>(high) * 0x1p64 + static_cast<double>(low);
  }

  friend constexpr WideNumber operator+(WideNumber a, WideNumber b) {
    const std::uint64_t sum = a.low + b.low;
    return {a.high + b.high + (sum < a.low ? 1 : 0), sum};
  }
  friend constexpr auto operator<=>(WideNumber, WideNumber) = default;
};

}  // namespace gridroute::points
