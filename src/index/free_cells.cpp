#include "index/free_cells.hpp"

#include <optional>
#include <utility>

#include "grid/distances/clearance.hpp"
#include "grid/edits/vicinity.hpp"
#include "grid/transpose.hpp"
#include "grid/zones/zone_cells.hpp"
#include "grid/zones/zone_raster.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::index {
namespace {

/// Across joined edges, a body must not overlap itself.
bool has_room_for_body(const GridModel& grid) {
  return grid.body.rows <= grid.shape.rows && grid.body.cols <= grid.shape.cols;
}

}  // namespace

OutsideZones OutsideZones::of(const IndexedGrid& grid) {
  BitGrid cells = grid.passable_cells();
  block_zones(grid, cells);
  return {{std::move(cells)}};
}

void OutsideZones::patch(const IndexedGrid& grid, Window changed) {
  for (int row = changed.rows.first; row <= changed.rows.last; ++row) {
    cells.set(row, changed.cols);
  }
  for (const BitGrid* const layer : grid.wall_layers()) {
    if (layer != nullptr) cells.intersect(*layer, changed);
  }
  const SpanVisitor erase = [this](int row, Span span) { cells.clear(row, span); };
  for (const Zone& zone : grid.zones) visit_spans(zone, grid, changed, erase);
}

OutsideClearance OutsideClearance::of(const IndexedGrid& grid) {
  return {{cleared(grid.free_before_clearance(), grid.clearance_radius(), grid.period())}};
}

void OutsideClearance::patch(const IndexedGrid& grid, Window changed) {
  const Radius radius = grid.clearance_radius();
  const Vicinity near(grid.free_before_clearance(), changed, radius.reach(), grid.period());
  cells.paste(cleared(near.cells, radius, near.corner.row), changed, near.corner);
}

RoomForBody RoomForBody::of(const IndexedGrid& grid) {
  return {{room_for(grid.body, grid.free_before_body(), grid.period())}};
}

void RoomForBody::patch(const IndexedGrid& grid, Window changed) {
  const Vicinity near(grid.free_before_body(), changed, grid.body, grid.period());
  if (has_room_for_body(grid))
    cells.paste(room_for(grid.body, near.cells, {}), changed, near.corner);
}

OffTheWalls OffTheWalls::of(const IndexedGrid& grid) {
  BitGrid cells = grid.passable_cells();
  return {{grid.body == one_cell ? std::move(cells) : room_for(grid.body, cells, grid.period())}};
}

void OffTheWalls::patch(const IndexedGrid& grid, Window changed) {
  std::optional<Vicinity> near;
  for (const BitGrid* const layer : grid.wall_layers()) {
    if (layer == nullptr) continue;
    Vicinity of_layer(*layer, changed, grid.body, grid.period());
    if (near) of_layer.cells.intersect(near->cells);
    near = std::move(of_layer);
  }
  if (near && has_room_for_body(grid))
    cells.paste(room_for(grid.body, near->cells, {}), changed, near->corner);
}

FreeColumns FreeColumns::of(const IndexedGrid& grid) { return {{transposed(grid.free())}}; }

void FreeColumns::patch(const IndexedGrid& grid, Window changed) {
  transpose_into(cells, grid.free(), changed);
}

}  // namespace gridroute::index
