// Lower bounds on the distance from a position, by way of any site of a set, to the goal.
#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include "points/geometry.hpp"

namespace gridroute::search {

/// The directions for which a hop's length is the greatest of its dot products with them; none if
/// the measure is not of that kind.
template <class Measure, std::size_t dimensions>
inline constexpr std::array<Vector<dimensions>, 0> facets_of{};

template <std::size_t dimensions>
inline constexpr auto facets_of<ManhattanMeasure, dimensions> = [] {
  std::array<Vector<dimensions>, 1 << dimensions> facets{};
  for (std::size_t signs = 0; signs < facets.size(); ++signs) {
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
      facets[signs][axis] = (signs >> axis & 1) != 0 ? -1 : 1;
    }
  }
  return facets;
}();

template <std::size_t dimensions>
inline constexpr auto facets_of<ChebyshevMeasure, dimensions> = [] {
  std::array<Vector<dimensions>, 2 * dimensions> facets{};
  for (std::size_t i = 0; i < facets.size(); ++i) facets[i][i / 2] = i % 2 == 1 ? -1 : 1;
  return facets;
}();

/// The gap to the sites and their least rest give one bound. It is weak under the measures with
/// facets, where most trips tie; but there each facet gives one that is often exact.
/// Positions count from some place near the sites, so that little is lost to rounding.
template <class Measure, std::size_t dimensions>
class RestBounds {
 public:
  RestBounds() { along_.fill(infinity); }

  /// Adds a site from which the goal is `rest` away.
  void add(const Vector<dimensions>& position, double rest) {
    least_rest_ = std::min(least_rest_, rest);
    for (std::size_t i = 0; i < facets.size(); ++i) {
      along_[i] = std::min(along_[i], rest + dot(facets[i], position));
    }
  }
  void add(const RestBounds& other) {
    least_rest_ = std::min(least_rest_, other.least_rest_);
    for (std::size_t i = 0; i < facets.size(); ++i)
      along_[i] = std::min(along_[i], other.along_[i]);
  }

  /// For a position that no site is nearer to than `gap`.
  double from(const Vector<dimensions>& position, double gap) const {
    double bound = gap + least_rest_;
    for (std::size_t i = 0; i < facets.size(); ++i) {
      bound = std::max(bound, along_[i] - dot(facets[i], position));
    }
    return bound;
  }

 private:
  static constexpr double infinity = std::numeric_limits<double>::infinity();
  static constexpr auto facets = facets_of<Measure, dimensions>;

  static double dot(const Vector<dimensions>& a, const Vector<dimensions>& b) {
    double sum = 0;
    for (std::size_t axis = 0; axis < dimensions; ++axis) sum += a[axis] * b[axis];
    return sum;
  }

  double least_rest_ = infinity;
  /// For each facet, the least of a site's rest and its position along that.
  std::array<double, facets.size()> along_;
};

}  // namespace gridroute::search
