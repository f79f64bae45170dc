#include "index/simpler_grids.hpp"

#include <utility>

#include "grid/repeated.hpp"

namespace gridroute::index {
namespace {

SimplerGrid with_floor(BitGrid floor, Wrap wrap) {
  const Shape shape = floor.shape();
  return {std::make_unique<const IndexedGrid>(GridModel{
      .shape = shape, .floor = std::make_shared<const BitGrid>(std::move(floor)), .wrap = wrap})};
}

}  // namespace

SimplerGrid SimplerGrid::of_free_cells(const IndexedGrid& grid, Wrap wrap) {
  return with_floor(grid.free().clone(), wrap);
}

SimplerGrid SimplerGrid::unrolled(const IndexedGrid& grid) {
  const Shape period = grid.period();
  const Shape shape{grid.shape.rows + (copies - 1) * period.rows,
                    grid.shape.cols + (copies - 1) * period.cols};
  return with_floor(repeated(grid.free(), {}, shape), Wrap::none);
}

std::size_t SimplerGrid::bytes() const {
  std::size_t bytes = grid->floor->bytes();
  for (const IndexInfo& index : grid->list_indexes()) bytes += index.bytes;
  return bytes;
}

}  // namespace gridroute::index
