// The outlines and names that tell one zone from the next.
#pragma once

#include <vector>

#include "picture/grids/cell_plan.hpp"
#include "picture/grids/terrain.hpp"

namespace gridroute::picture {

class ZoneMarks {
 public:
  /// Marks all zones if they are few; otherwise only the blocking ones, if those are few.
  ZoneMarks(const GridScene& scene, const Terrain& terrain);

  /// For a plot with `zoom` pixels a block. They leave walls uncovered.
  Tiles outlines(const Image& terrain, Tile plot, int zoom) const;
  void write_names(Sheet& sheet, const CellPlan& plan) const;

 private:
  bool is_blocking(std::size_t owner) const { return owner + blocking_count_ > marked_.size(); }
  bool is_outlined(std::size_t owner, std::size_t neighbour) const;
  /// The parts of a zone's run whose side towards `next_row` is outlined.
  std::vector<Span> outlined_parts(const Image& terrain, int row, Span run, int next_row) const;
  /// For each zone of `marked_`, a place well inside it, in blocks; none if it is hidden.
  std::vector<std::optional<Spot>> middles() const;

  const GridScene& scene_;
  /// The zones to mark. The blocking ones come last, so that they lie on top.
  std::vector<std::size_t> marked_;
  std::size_t blocking_count_ = 0;
  /// For each block, 1 + the place in `marked_` of its topmost zone, or 0.
  Plane<std::uint8_t> owners_;
};

}  // namespace gridroute::picture
