#pragma once

#include <cstdint>

namespace gridroute::index {

/// Hubs are numbered in the order in which they were chosen, so the busiest lie side by side.
using Hub = std::uint32_t;

/// A length in whole 2⁻²⁸ of a cell, so that a way has one length in whatever order it is summed.
using HubLength = std::int64_t;
inline constexpr int hub_length_shift = 28;

constexpr HubLength hub_length(double cells) {
  return (static_cast<HubLength>(cells * (2 << hub_length_shift)) + 1) / 2;
}

/// More than any way, and yet safe to add to.
inline constexpr HubLength no_hub_way = HubLength{1} << 61;

/// A hub, and how far it is.
class HubEntry {
  static constexpr int hub_bits = 20;

 public:
  static constexpr Hub most_hubs = Hub{1} << hub_bits;
  static constexpr HubLength longest = (HubLength{1} << (64 - hub_bits)) - 1;

  HubEntry() = default;
  constexpr HubEntry(Hub hub, HubLength length)
      : bits_(static_cast<std::uint64_t>(length) << hub_bits | hub) {}

  constexpr Hub hub() const { return bits_ & (most_hubs - 1); }
  constexpr HubLength length() const { return static_cast<HubLength>(bits_ >> hub_bits); }

 private:
  std::uint64_t bits_ = 0;
};

}  // namespace gridroute::index
