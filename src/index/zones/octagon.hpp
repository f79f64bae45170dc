// The one shape that the searches of vast grids know. A diamond, a square, a rect, and whatever is
// left of one at the grid's edge, is an octagon some of whose faces are a single cell.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "grid/steps.hpp"
#include "grid/zones/zone_checks.hpp"
#include "gridroute/zone.hpp"

namespace gridroute::index {

/// How far `cell` lies towards `heading`. A diagonal step that way adds 2.
constexpr std::int64_t along(Heading heading, Cell cell) {
  const Offset step = step_of(heading);
  return std::int64_t{step.rows} * cell.row + std::int64_t{step.cols} * cell.col;
}

/// The cells that lie no farther towards each heading than a bound. Never empty, and some cell
/// meets each bound. A face is named by the heading that points out of it.
class Octagon {
 public:
  /// The rectangle between two corners, both included.
  Octagon(Cell top_left, Cell bottom_right);

  /// The cells that a zone blocks on a grid of `shape`, if any. Needs `is_octagonal(zone)`.
  static std::optional<Octagon> of(const Zone& zone, Shape shape);

  /// The greatest `along(face, cell)` of its cells.
  std::int64_t extent(Heading face) const { return extents_[number_of(face)]; }
  /// The ends of a face, going clockwise.
  Cell first_of(Heading face) const { return last_of(turned(face, -1)); }
  Cell last_of(Heading face) const;
  Cell any_cell() const { return last_of(Heading::north); }

  bool contains(Cell cell) const;
  bool overlaps(const Octagon& other) const;
  /// The steps from one of its cells to its last one towards `heading`.
  int steps_within(Cell from, Heading heading) const;

  /// The cells that it shares with `other`.
  std::optional<Octagon> intersection(const Octagon& other) const;
  /// Its cells for which `along(face, cell)` is at most `extent`.
  std::optional<Octagon> cut(Heading face, std::int64_t extent) const;
  /// Its cells and those a king's move from them.
  Octagon grown() const;

 private:
  using Extents = std::array<std::int64_t, 8>;

  explicit Octagon(const Extents& extents) : extents_(extents) {}
  static std::optional<Octagon> tightened(Extents extents);

  Extents extents_{};
};

}  // namespace gridroute::index
