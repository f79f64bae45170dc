#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/compiler.hpp"
#include "points/geometry.hpp"

namespace gridroute::points {

/// How far, for each unit of its size, rounding may have moved a coordinate.
inline constexpr double coordinate_rounding = 8 * std::numeric_limits<double>::epsilon();

/// Which hops a reach allows. One may be longer by what rounding can have done to its own two ends,
/// and by a trifle of the reach, for coordinates near 0 that were computed from larger ones.
template <class Measure>
class Reach {
 public:
  using Size = typename Measure::Size;

  /// `largest` is the size of the largest coordinate, or 0 if all are exact.
  static Reach among(double largest, double reach) {
    const double most_slack = std::min(coordinate_rounding * largest, reach * 0x1p-10);
    return {reach, std::min(most_slack, reach * 0x1p-36), most_slack};
  }
  /// For unit vectors, which are all rounded alike.
  static Reach on_globe(double reach) { return {reach, coordinate_rounding, coordinate_rounding}; }
  /// Exactly the hops of up to this size.
  static Reach of_size(Size size) { return Reach(size); }

  /// No hop of a greater size is allowed.
  Size limit() const { return limit_; }
  /// Whether some hop within the limit is not.
  bool is_uneven() const { return surely_ < limit_; }

  template <std::size_t dimensions>
  bool allows(const Vector<dimensions>& a, const Vector<dimensions>& b, Size size) const {
    return size <= surely_ || (size <= limit_ && size <= limit_between(a, b));
  }

 private:
  explicit Reach(Size size) : surely_(size), limit_(size) {}
  Reach(double reach, double least_slack, double most_slack)
      : reach_(reach),
        least_slack_(least_slack),
        surely_(Measure::limit(reach, least_slack)),
        limit_(Measure::limit(reach, most_slack)) {}

  template <std::size_t dimensions>
  [[GRIDROUTE_NOINLINE]] Size limit_between(const Vector<dimensions>& a,
                                            const Vector<dimensions>& b) const {
    const auto is_exact = [](double value) {
      return std::abs(value) < 0x1p50 && value == std::trunc(value);
    };
    double largest = 0;
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
      if (a[axis] == b[axis] || (is_exact(a[axis]) && is_exact(b[axis]))) continue;
      largest = std::max({largest, std::abs(a[axis]), std::abs(b[axis])});
    }
    return Measure::limit(reach_, least_slack_ + coordinate_rounding * largest);
  }

  double reach_ = 0;
  double least_slack_ = 0;
  Size surely_;
  Size limit_;
};

}  // namespace gridroute::points
