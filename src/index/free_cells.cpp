#include "index/free_cells.hpp"

#include "grid/clearance.hpp"
#include "grid/transpose.hpp"
#include "grid/zones/zone_cells.hpp"
#include "grid/zones/zone_raster.hpp"
#include "index/indexed_grid.hpp"

namespace gridroute::index {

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
  return {{cleared(grid.free_before_clearance(), squared_within(grid.clearance), grid.period())}};
}

void OutsideClearance::patch(const IndexedGrid& grid, Window changed) {
  clear_into(cells, grid.free_before_clearance(), squared_within(grid.clearance), changed);
}

RoomForBody RoomForBody::of(const IndexedGrid& grid) {
  return {{room_for(grid.body, grid.free_before_body(), grid.period())}};
}

OffTheWalls OffTheWalls::of(const IndexedGrid& grid) {
  BitGrid cells = grid.passable_cells();
  return {{grid.body == one_cell ? std::move(cells) : room_for(grid.body, cells, grid.period())}};
}

FreeColumns FreeColumns::of(const IndexedGrid& grid) { return {{transposed(grid.free())}}; }

void FreeColumns::patch(const IndexedGrid& grid, Window changed) {
  transpose_into(cells, grid.free(), changed);
}

}  // namespace gridroute::index
