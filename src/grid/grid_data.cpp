#include "grid/grid_data.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "grid/clearance.hpp"
#include "grid/zones/zone_cells.hpp"
#include "grid/zones/zone_raster.hpp"

namespace gridroute {

Placement GridParts::placement() const {
  if (!frame)
    reject(
        "world units need a map with an origin and a resolution, such as a ROS map or an .asc "
        "raster");
  return {*frame, shape};
}

GridData::GridData(GridParts parts) : GridParts(std::move(parts)) {
  check_shape(shape);
  if (frame) check_frame(*frame);
  if (costs && costs->shape() != shape) {
    reject("the costs are ", costs->shape(), " cells, but the map is ", shape);
  }
}

const BitGrid& GridData::free_before_clearance() const {
  if (floor && !costs && zones.empty()) return *floor;
  return cache_.get<BitGrid>([this] {
    BitGrid free = floor ? floor->clone() : BitGrid::filled(shape);
    if (costs) free.intersect(costs->passable());
    block_zones(*this, free);
    return free;
  });
}

const BitGrid& GridData::free() const {
  struct Cleared {
    BitGrid free;
  };
  if (clearance == 0) return free_before_clearance();
  const auto make = [this] {
    return Cleared{cleared(free_before_clearance(), squared_within(clearance))};
  };
  return cache_.get<Cleared>(make).free;
}

bool GridData::is_wall(Cell cell) const {
  return (floor && !(*floor)[cell]) || (costs && !costs->passable()[cell]);
}

bool GridData::is_free(Cell cell) const {
  if (!is_vast(shape) || clearance > 0) return free()[cell];
  return std::ranges::none_of(zones, [&](const Zone& zone) { return covers(zone, *this, cell); });
}

Ground GridData::ground_at(Cell cell) const {
  if (is_free(cell)) return Ground::free;
  if (is_wall(cell)) return unknown && (*unknown)[cell] ? Ground::unknown : Ground::wall;
  return clearance > 0 && free_before_clearance()[cell] ? Ground::clearance : Ground::zone;
}

Grid make_grid(GridParts parts) { return Grid(std::make_shared<const GridData>(std::move(parts))); }

Grid make_grid(BitGrid floor) {
  const Shape shape = floor.shape();
  return make_grid({.shape = shape, .floor = std::make_shared<const BitGrid>(std::move(floor))});
}

void check_inside(Shape shape, Cell cell, std::string_view role) {
  if (shape.contains(cell)) return;
  const bool swapped = shape.contains({cell.col, cell.row});
  reject("the ", role, ' ', cell, " is outside the grid, whose cells run from 0,0 to ",
         Cell{shape.rows - 1, shape.cols - 1},
         swapped ? "; it would be inside with its two numbers swapped: the row comes first" : "");
}

}  // namespace gridroute
