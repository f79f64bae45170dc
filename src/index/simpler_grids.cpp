#include "index/simpler_grids.hpp"

#include <utility>

#include "grid/repeated.hpp"

namespace gridroute::index {
namespace {

Shape unrolled_shape(const GridModel& grid) {
  return {grid.shape.rows + (UnrolledGrid::copies - 1) * grid.period().rows,
          grid.shape.cols + (UnrolledGrid::copies - 1) * grid.period().cols};
}

}  // namespace

SimplerGrid::SimplerGrid(BitGrid floor, Wrap wrap)
    : floor_(std::make_shared<BitGrid>(std::move(floor))),
      grid_(std::make_unique<IndexedGrid>(
          GridModel{.shape = floor_->shape(), .floor = floor_, .wrap = wrap})) {}

std::size_t SimplerGrid::bytes() const {
  std::size_t bytes = floor_->bytes();
  for (const IndexInfo& index : grid_->list_indexes()) bytes += index.bytes;
  return bytes;
}

BareGrid BareGrid::clone() const {
  BareGrid copy(*grid_, grid_->wrap);
  copy.grid_->copy_indexes(*grid_);
  return copy;
}

void BareGrid::patch(const IndexedGrid& grid, Window changed) {
  floor_->paste(grid.free(), changed);
  grid_->patch_indexes({&changed, 1});
}

UnrolledGrid::UnrolledGrid(const IndexedGrid& grid)
    : SimplerGrid(repeated(grid.free(), {}, unrolled_shape(grid)), Wrap::none) {}

}  // namespace gridroute::index
