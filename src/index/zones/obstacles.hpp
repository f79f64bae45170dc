// The zones of a grid as octagons, with one query: how far a ray gets. The union of the zones is
// never built, as it can have a piece for each pair of them.
// Needs: only zones that are `is_octagonal`.  Time: log² of the zones for a ray.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "base/effort.hpp"
#include "base/lazy.hpp"
#include "grid/grid_model.hpp"
#include "index/zones/face_index.hpp"
#include "index/zones/octagon.hpp"

namespace gridroute::index {

using ObstacleId = std::uint32_t;

/// Some of an octagon's faces, by `number_of` their headings.
using FaceSet = std::bitset<8>;

struct Ray {
  /// The free cells before the first blocked one or the grid's edge.
  int steps = 0;
  /// The faces of zones that stop it.
  FaceSet faces{};
};

/// The rays both ways along a row.
struct RowRays {
  Ray west;
  Ray east;
};

class Obstacles {
 public:
  /// About what a ray takes.
  static constexpr Work work_of_a_ray = 300;

  /// The first obstacles are walls just outside the grid, in the order of `straight_headings`.
  static constexpr ObstacleId borders = 4;

  /// A grid that has walls to change has a bitmap instead.
  static constexpr bool patchable = false;

  explicit Obstacles(const GridModel& grid);
  std::size_t bytes() const;

  Shape shape() const { return shape_; }
  ObstacleId size() const { return static_cast<ObstacleId>(octagons_.size()); }
  const Octagon& operator[](ObstacleId id) const { return octagons_[id]; }
  /// The number of the zone, for an obstacle that is no border.
  std::size_t zone_of(ObstacleId id) const { return zones_[id - borders]; }

  /// Nothing if `cell` is blocked or off the grid.
  std::optional<RowRays> row_through(Cell cell) const;
  bool is_free(Cell cell) const { return row_through(cell).has_value(); }

  /// The next three start from a free cell.
  Ray shoot(Cell from, Heading heading) const { return sight(from, heading).ray; }
  /// How many times one can step towards `first` and then towards `second`, at a right angle to it.
  int stairs(Cell from, Heading first, Heading second) const;
  /// An obstacle that holds the next cell towards a straight heading, which must be blocked.
  ObstacleId beside(Cell from, Heading heading) const;

 private:
  /// For the three faces that a ray can meet, from `opposite(heading)` turned by −1 to by 1.
  using Indexes = std::array<FaceIndex, 3>;

  struct Sight {
    Ray ray;
    /// The zones on the ray's line that it has yet to enter, and the others.
    int ahead = 0;
    int entered = 0;
  };

  Sight sight(Cell from, Heading heading) const;
  /// Built on first use: only sloping faces and explanations call for diagonal rays.
  const Indexes& indexes(Heading heading) const;

  Shape shape_;
  std::vector<Octagon> octagons_;
  std::vector<std::size_t> zones_;
  std::array<Lazy<Indexes>, 8> indexes_;
};

}  // namespace gridroute::index
