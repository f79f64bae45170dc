// Each corner's distances from a few far-flung ones. By the triangle inequality they bound the
// distance between any two (Goldberg and Harrelson, 2005), and unlike the octile distance they know
// the walls.
// Memory: 64 bytes a corner.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <vector>

#include "base/compiler.hpp"
#include "index/corners/corner_graph.hpp"
#include "index/regions.hpp"

namespace gridroute::index {

/// The distances of a corner from the landmarks of its region. Those that do not fit count as
/// `farthest`, which weakens a bound but leaves it true.
struct alignas(64) LandmarkDistances {
  static constexpr int count = 16;
  static constexpr std::int32_t farthest = std::numeric_limits<std::int32_t>::max();
  using Distances = std::array<std::int32_t, count>;

  static constexpr std::int32_t capped(Distance distance) {
    return static_cast<std::int32_t>(std::min<Distance>(distance, farthest));
  }
  static constexpr Distances all(std::int32_t distance) {
    Distances distances{};
    distances.fill(distance);
    return distances;
  }

  /// Lowers each distance to that by way of `before`, which is `length` away. False if none falls.
  bool shorten(const LandmarkDistances& before, Distance length) {
    const std::int32_t step = capped(length);
    std::int32_t changes = 0;
    // Unrolled, it would not compile to vector instructions.
    GRIDROUTE_UNROLL(1)
    for (int i = 0; i < count; ++i) {
      const std::int32_t least =
          std::min(distances[i], std::min(before.distances[i], farthest - step) + step);
      changes |= least ^ distances[i];
      distances[i] = least;
    }
    return changes != 0;
  }

  Distances distances = all(farthest);
};

inline constexpr std::uint32_t no_landmarks = ~std::uint32_t{0};
/// The region of each corner, or `no_landmarks` if that is too small to deserve any.
std::vector<std::uint32_t> regions_with_landmarks(const CornerGraph& graph, const Regions& regions);

/// The distances of each corner, by a search from each landmark. That is the corner farthest from
/// those before it.
std::vector<LandmarkDistances> measure_landmarks(const CornerGraph& graph, const Regions& regions);

/// Bounds the distance to one goal, by way of any corner in view of it.
class LandmarkBound {
 public:
  void add_approach(const LandmarkDistances& corner, Distance length) {
    outward_.shorten(corner, length);
    for (int i = 0; i < LandmarkDistances::count; ++i) {
      inward_[i] = std::max(inward_[i], corner.distances[i] - LandmarkDistances::capped(length));
    }
  }

  Distance operator()(const LandmarkDistances& corner) const {
    std::int32_t bound = 0;
    // Unrolled, it would not compile to vector instructions.
    GRIDROUTE_UNROLL(1)
    for (int i = 0; i < LandmarkDistances::count; ++i) {
      const std::int32_t distance = corner.distances[i];
      const std::int32_t gap = std::max(outward_.distances[i] - distance, distance - inward_[i]);
      bound = std::max(bound, gap);
    }
    return bound;
  }

 private:
  /// What the goal's distance counts as for a route that leads away from each landmark, and for one
  /// that leads towards it.
  LandmarkDistances outward_;
  LandmarkDistances::Distances inward_ = LandmarkDistances::all(0);
};

}  // namespace gridroute::index
