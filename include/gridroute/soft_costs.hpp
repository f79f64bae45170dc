// What makes cells dearer without blocking them.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "gridroute/cell.hpp"
#include "gridroute/frame.hpp"

namespace gridroute {

/// A soft margin. A cell whose centre is at a distance d ≤ `radius` from the centre of a wall or of
/// a zone's cell costs 1 + `weight` × exp(−`decay` × (d − clearance)) times as much. Within the
/// clearance that is 1 + `weight`.
struct Inflation {
  /// 0 for none.
  double radius = 0;
  /// For each unit of length. Left out, 3 / `radius`.
  std::optional<double> decay{};
  double weight = 4;

  friend bool operator==(const Inflation&, const Inflation&) = default;
};

/// The mask of a Nav2 speed filter in percent. A pixel allows `base` + `multiplier` × its value
/// percent of full speed. As in Nav2, there is no limit where the value is 0, where that sum is not
/// above 0 or is above 100, and off the mask.
struct SpeedMask {
  Shape shape{};
  Frame frame{};
  /// Row by row, from 0 to 100.
  std::vector<std::uint8_t> values{};
  double base = 100;
  double multiplier = -1;

  /// The share of full speed for a value: above 0, and at most 1.
  double share_at(std::uint8_t value) const {
    const double percent = base + multiplier * value;
    return value > 0 && percent > 0 && percent <= 100 ? percent / 100 : 1;
  }
};

}  // namespace gridroute
