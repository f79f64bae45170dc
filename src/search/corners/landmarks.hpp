// Each corner's distances from a few far-flung ones. By the triangle inequality they bound the
// distance between any two (Goldberg and Harrelson, 2005), and unlike a ruler they know the walls.
// Memory: 64 bytes a corner.
#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include "grid/regions.hpp"
#include "search/corners/corner_graph.hpp"

namespace gridroute {

/// The distances of a corner from the landmarks of its region. Those that do not fit count as
/// `farthest`, which weakens a bound but leaves it true.
struct alignas(64) Bearings {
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

  /// Lowers each distance to that by way of `before`, which is `length` away.
  void shorten(const Bearings& before, Distance length) {
    const std::int32_t step = capped(length);
    for (int i = 0; i < count; ++i) {
      distances[i] = std::min(distances[i], std::min(before.distances[i], farthest - step) + step);
    }
  }

  Distances distances = all(farthest);
};

/// The bearings of each corner. Each landmark is the corner farthest from those before it. A region
/// that is nearly open gets none.
std::vector<Bearings> take_bearings(const CornerGraph& graph, const Regions& regions);

/// Bounds the distance to one goal, by way of any corner in view of it.
class LandmarkBound {
 public:
  void add_approach(const Bearings& corner, Distance length) {
    outward_.shorten(corner, length);
    for (int i = 0; i < Bearings::count; ++i) {
      inward_[i] = std::max(inward_[i], corner.distances[i] - Bearings::capped(length));
    }
  }

  Distance operator()(const Bearings& corner) const {
    std::int32_t bound = 0;
    // Unrolled, it would not compile to vector instructions.
#pragma GCC unroll 1
    for (int i = 0; i < Bearings::count; ++i) {
      const std::int32_t distance = corner.distances[i];
      const std::int32_t gap = std::max(outward_.distances[i] - distance, distance - inward_[i]);
      bound = std::max(bound, gap);
    }
    return bound;
  }

 private:
  /// What the goal's distance counts as for a route that leads away from each landmark, and for one
  /// that leads towards it.
  Bearings outward_;
  Bearings::Distances inward_ = Bearings::all(0);
};

}  // namespace gridroute
