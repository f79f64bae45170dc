#pragma once

#include <limits>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "base/lazy.hpp"
#include "points/id_index.hpp"
#include "points/point_tree.hpp"

namespace gridroute::points {

constexpr bool meets(Point position, Bound bound) {
  const double value = std::array{position.x, position.y, position.z}[bound.axis];
  return bound.low <= value && value <= bound.high;
}

/// What decides how exactly the distances among some coordinates can be compared.
struct Precision {
  /// The largest magnitude, and the smallest but 0.
  double largest = 0;
  double smallest = std::numeric_limits<double>::infinity();
  bool whole = true;

  void include(std::span<const double> coordinates);
};

/// Rejects a position that is not finite, or not on the globe.
void check_position(Space space, Point position);

/// Where a position lies in the tree: on the globe, at its unit vector.
Vector<3> embed(Space space, Point position);

class PointsData {
 public:
  PointsData(std::vector<double> given_coordinates, Space given_space,
             std::vector<std::string> given_ids);

  std::size_t size() const { return coordinates.size() / coordinates_in(space); }
  Point at(std::size_t index) const {
    const double* const first = &coordinates[index * coordinates_in(space)];
    return {first[0], first[1], space == Space::volume ? first[2] : 0};
  }

  std::vector<double> coordinates;
  Space space;
  std::vector<std::string> ids;
  Precision precision;
  std::variant<PointTree<2>, PointTree<3>> tree;
  Lazy<IdIndex> id_index;
};

}  // namespace gridroute::points

namespace gridroute {

struct Points::Data : points::PointsData {
  using PointsData::PointsData;
};

}  // namespace gridroute
