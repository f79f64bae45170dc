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
  if (grid.floor) cells.intersect(*grid.floor, changed);
  if (grid.costs) cells.intersect(grid.costs->passable(), changed);
  const SpanVisitor erase = [this](int row, Span span) { cells.clear(row, span); };
  for (const Zone& zone : grid.zones) visit_spans(zone, grid, changed, erase);
}

OutsideClearance OutsideClearance::of(const IndexedGrid& grid) {
  return {{cleared(grid.free_before_clearance(), squared_within(grid.clearance))}};
}

void OutsideClearance::patch(const IndexedGrid& grid, Window changed) {
  clear_into(cells, grid.free_before_clearance(), squared_within(grid.clearance), changed);
}

FreeColumns FreeColumns::of(const IndexedGrid& grid) { return {{transposed(grid.free())}}; }

void FreeColumns::patch(const IndexedGrid& grid, Window changed) {
  transpose_into(cells, grid.free(), changed);
}

}  // namespace gridroute::index
