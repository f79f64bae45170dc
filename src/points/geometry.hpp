// Positions, boxes and the ways to measure between them.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numbers>

#include "base/layers.hpp"
#include "gridroute/points.hpp"
#include "points/wide_number.hpp"

namespace gridroute::points {

template <std::size_t dimensions>
using Vector = std::array<double, dimensions>;

/// A position and the row of the point there. Rows past the last point stand for free positions.
template <std::size_t dimensions>
struct Site {
  Vector<dimensions> position;
  std::size_t index;
};

template <std::size_t dimensions>
struct Box {
  Vector<dimensions> low;
  Vector<dimensions> high;

  static Box around(const Vector<dimensions>& position) { return {position, position}; }

  void include(const Box& other) {
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
      low[axis] = std::min(low[axis], other.low[axis]);
      high[axis] = std::max(high[axis], other.high[axis]);
    }
  }
  void include(const Vector<dimensions>& position) { include(around(position)); }
};

// A measure turns the differences along the axes into a `Size`, which grows with the distance and
// is cheaper to compute: `along` gives one axis's share, and `join` puts two together. `limit` is
// the largest size within a reach that is allowed to be off by `slack` in the coordinates' units,
// and `length` is a size's distance.

struct ManhattanMeasure {
  using Size = double;
  static Size along(double difference) { return std::abs(difference); }
  static Size join(Size a, Size b) { return a + b; }
  static Size limit(double reach, double slack) { return reach + slack; }
  static double length(Size size) { return size; }
};

struct ChebyshevMeasure : ManhattanMeasure {
  static Size join(Size a, Size b) { return std::max(a, b); }
};

struct EuclideanMeasure {
  using Size = double;
  static Size along(double difference) { return difference * difference; }
  static Size join(Size a, Size b) { return a + b; }
  static double length(Size size) { return std::sqrt(size); }

  /// Squaring may round down, which would put √3 out of reach of √3.
  static Size limit(double reach, double slack) {
    constexpr double largest = std::numeric_limits<double>::max();
    reach += slack;
    Size size = std::min(reach * reach, largest);
    while (size < largest && length(std::nextafter(size, largest)) <= reach) {
      size = std::nextafter(size, largest);
    }
    return size;
  }
};

/// For coordinates so small that their squares would vanish.
struct TinyEuclideanMeasure : ManhattanMeasure {
  static Size join(Size a, Size b) { return std::hypot(a, b); }
};

/// For whole coordinates so far apart that a double would round their squares.
struct WideEuclideanMeasure {
  using Size = WideNumber;

  static Size join(Size a, Size b) { return a + b; }
  static Size along(double difference) {
    return Size::square_of(static_cast<std::int64_t>(std::abs(difference)));
  }

  static Size limit(double reach, double /*slack*/) {
    if (reach < 0x1p26) return {0, static_cast<std::uint64_t>(EuclideanMeasure::limit(reach, 0))};
    const int fraction_bits = std::max(52 - std::ilogb(reach), 0);
    return along(std::ldexp(std::min(reach, 0x1p62), fraction_bits))
        .shifted_down(2 * fraction_bits);
  }

  /// The least that reaches `size`.
  static double length(Size size) {
    double root = std::sqrt(size.roughly()) * (1 - 0x1p-51);
    while (limit(root, 0) < size) root = std::nextafter(root, 2 * root);
    return root;
  }
};

/// Great-circle distance in km between unit vectors, by way of their chord.
struct ChordMeasure : EuclideanMeasure {
  static Size limit(double reach, double slack) {
    const double angle = std::min(reach / earth_radius_km, std::numbers::pi);
    return EuclideanMeasure::limit(2 * std::sin(angle / 2), slack);
  }
  static double length(Size size) {
    return 2 * earth_radius_km * std::asin(std::min(std::sqrt(size) / 2, 1.0));
  }
};

/// The size of the differences that `difference_on(axis)` gives.
template <class Measure, std::size_t dimensions, class Difference>
inline typename Measure::Size size_of(Difference difference_on) {
  auto size = Measure::along(difference_on(0));
  for (std::size_t axis = 1; axis < dimensions; ++axis) {
    size = Measure::join(size, Measure::along(difference_on(axis)));
  }
  return size;
}

template <class Measure, std::size_t dimensions>
inline typename Measure::Size size_between(const Vector<dimensions>& a,
                                           const Vector<dimensions>& b) {
  return size_of<Measure, dimensions>([&](std::size_t axis) { return a[axis] - b[axis]; });
}

/// The size of the gap between two boxes, which no pair of their points is closer than.
template <class Measure, std::size_t dimensions>
inline typename Measure::Size size_between(const Box<dimensions>& a, const Box<dimensions>& b) {
  return size_of<Measure, dimensions>([&](std::size_t axis) {
    const double overlap_begins = std::max(a.low[axis], b.low[axis]);
    const double overlap_ends = std::min(a.high[axis], b.high[axis]);
    return overlap_begins - std::min(overlap_begins, overlap_ends);
  });
}

}  // namespace gridroute::points
