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

/// The distances of a corner from the landmarks of its region.
struct alignas(64) Bearings {
  static constexpr int count = 8;
  using Distances = std::array<double, count>;

  static constexpr Distances all(double distance) {
    Distances distances{};
    distances.fill(distance);
    return distances;
  }

  Distances distances = all(std::numeric_limits<double>::infinity());
};

/// The bearings of each corner. Each landmark is the corner farthest from those before it.
std::vector<Bearings> take_bearings(const CornerGraph& graph, const Regions& regions);

/// Bounds the distance to one goal, by way of any corner in view of it.
class LandmarkBound {
 public:
  void add_approach(const Bearings& corner, double length) {
    for (int i = 0; i < Bearings::count; ++i) {
      outward_[i] = std::min(outward_[i], corner.distances[i] + length);
      inward_[i] = std::max(inward_[i], corner.distances[i] - length);
    }
  }

  double operator()(const Bearings& corner) const {
    Bearings::Distances bounds;
    for (int i = 0; i < Bearings::count; ++i) {
      bounds[i] = std::max(outward_[i] - corner.distances[i], corner.distances[i] - inward_[i]);
    }
    // Folding by halves compiles to vector instructions.
#pragma GCC unroll 4
    for (int half = Bearings::count / 2; half > 0; half /= 2) {
      for (int i = 0; i < half; ++i) bounds[i] = std::max(bounds[i], bounds[i + half]);
    }
    return bounds[0];
  }

 private:
  /// What the goal's distance counts as for a route that leads away from each landmark, and for one
  /// that leads towards it.
  Bearings::Distances outward_ = Bearings::all(std::numeric_limits<double>::infinity());
  Bearings::Distances inward_ = Bearings::all(-std::numeric_limits<double>::infinity());
};

}  // namespace gridroute
