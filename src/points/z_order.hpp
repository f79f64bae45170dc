#pragma once

#include <cstdint>
#include <vector>

#include "points/geometry.hpp"

namespace gridroute::points {

/// Numbers the cells of a box so that each bit of the number, from the highest, halves what is then
/// the longest side.
template <std::size_t dimensions>
class ZOrder {
 public:
  static constexpr int most_bits = 12;
  using Key = std::uint16_t;
  /// The axis that each bit halves, highest bit first.
  using Axes = std::array<std::uint8_t, most_bits>;

  /// A box this small is not divided: the scale of its cells could overflow.
  static bool can_divide(const Box<dimensions>& box) {
    return size_between<ChebyshevMeasure>(box.low, box.high) > 1e-290;
  }

  void fit(const Box<dimensions>& box, int bits) {
    low_ = box.low;
    Vector<dimensions> sides;
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
      sides[axis] = box.high[axis] - box.low[axis];
      spread_[axis].assign(1, 0);
    }
    for (int level = 0; level < bits; ++level) {
      axes_[level] = static_cast<std::uint8_t>(std::ranges::max_element(sides) - sides.begin());
      sides[axes_[level]] /= 2;
    }
    for (int level = bits - 1; level >= 0; --level) {
      std::vector<Key>& spread = spread_[axes_[level]];
      const std::size_t half = spread.size();
      spread.resize(2 * half);
      for (std::size_t i = 0; i < half; ++i)
        spread[half + i] = spread[i] | 1U << (bits - 1 - level);
    }
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
      // A little under, so that the high edge falls in the last cell.
      scale_[axis] = spread_[axis].size() > 1 ? (1 - 1e-9) / sides[axis] : 0;
    }
  }

  const Axes& axes() const { return axes_; }

  /// For a position in the box.
  Key key_of(const Vector<dimensions>& position) const {
    Key key = 0;
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
      key |= spread_[axis][static_cast<int>((position[axis] - low_[axis]) * scale_[axis])];
    }
    return key;
  }

 private:
  Vector<dimensions> low_{};
  Vector<dimensions> scale_{};
  Axes axes_{};
  /// By axis, the bits that each cell along it adds to a key.
  std::array<std::vector<Key>, dimensions> spread_;
};

}  // namespace gridroute::points
