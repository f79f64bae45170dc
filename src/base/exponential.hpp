#pragma once

#include <bit>
#include <cstdint>
#include <numbers>

#include "base/compiler.hpp"

namespace gridroute::base {

/// e to the power of `x`, from 0 to 700, to within 1e-14 of itself. Unlike `std::exp` it rounds
/// alike on every processor, and a loop of it turns into vector instructions.
[[GRIDROUTE_INLINE]] constexpr double exponential(double x) {
  // Adding this leaves a small whole number in the lowest bits.
  constexpr double rounder = 0x1.8p52;
  const double rounded = x * std::numbers::log2e + rounder;
  const double doublings = rounded - rounder;
  // The logarithm of 2 comes in two parts, of which the first multiplies exactly.
  // NOLINTNEXTLINE(modernize-use-std-numbers)
  const double r = x - doublings * 0x1.62e42fee00000p-1 - doublings * 0x1.a39ef35793c76p-33;
  // Taylor's series, in pairs of terms that do not wait for each other.
  const double r2 = r * r;
  const double r4 = r2 * r2;
  const double low = 1 + r + r2 * (1.0 / 2 + r * (1.0 / 6));
  const double middle = 1.0 / 24 + r * (1.0 / 120) + r2 * (1.0 / 720 + r * (1.0 / 5040));
  const double high =
      1.0 / 40'320 + r * (1.0 / 362'880) + r2 * (1.0 / 3'628'800 + r * (1.0 / 39'916'800));
  const double series = low + r4 * (middle + r4 * high);
  return std::bit_cast<double>(std::bit_cast<std::uint64_t>(series) +
                               (std::bit_cast<std::uint64_t>(rounded) << 52));
}

}  // namespace gridroute::base
