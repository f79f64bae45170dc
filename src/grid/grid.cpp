// Making grids, and making one from another. The questions are answered in src/planner.
#include "gridroute/grid.hpp"

#include <algorithm>
#include <iterator>

#include "base/byte_match.hpp"
#include "base/message.hpp"
#include "base/overloaded.hpp"
#include "grid/grid_data.hpp"
#include "grid/zone_cells.hpp"

namespace gridroute {
namespace {

void check_size(std::string_view layer, std::size_t size, Shape shape) {
  if (std::cmp_not_equal(size, shape.area())) {
    reject(layer, " has ", size, " entries, but a grid of ", shape, " has ", shape.area(),
           " cells");
  }
}

std::shared_ptr<const BitGrid> floor_from(Shape shape, std::span<const std::uint8_t> blocked) {
  if (blocked.empty()) return nullptr;
  check_size("blocked", blocked.size(), shape);
  auto floor = std::make_shared<BitGrid>(shape);
  const auto* bytes = reinterpret_cast<const char*>(blocked.data());
  for (int row = 0; row < shape.rows; ++row, bytes += shape.cols) {
    for (int col = 0; col < shape.cols; col += word_bits) {
      floor->row(row)[col / word_bits] =
          match_bytes(bytes + col, std::min(word_bits, shape.cols - col), 0);
    }
  }
  return floor;
}

std::shared_ptr<const Costs> costs_from(Shape shape, const CostSpan& costs) {
  using Shared = std::shared_ptr<const Costs>;
  return std::visit(Overloaded{[](std::monostate) -> Shared { return nullptr; },
                               [&]<class Cost>(std::span<const Cost> values) -> Shared {
                                 check_size("costs", values.size(), shape);
                                 Buffer<Cost> copy(values.size());
                                 std::ranges::copy(values, copy.data());
                                 return std::make_shared<const Costs>(shape, std::move(copy));
                               }},
                    costs);
}

GridParts parts_from(const Layers& layers) {
  check_shape(layers.shape);
  return {.shape = layers.shape,
          .floor = floor_from(layers.shape, layers.blocked),
          .costs = costs_from(layers.shape, layers.costs)};
}

}  // namespace

Grid::Grid(Shape shape) : Grid(make_grid({.shape = shape})) {}

Grid::Grid(const Layers& layers) : Grid(make_grid(parts_from(layers))) {}

Shape Grid::shape() const { return data_->shape; }

const std::vector<Zone>& Grid::zones() const { return data_->zones; }

bool Grid::blocked(Cell cell) const {
  check_inside(shape(), cell, "cell");
  return !data_->is_free(cell);
}

Grid Grid::with_zones(std::vector<Zone> zones) const {
  std::ranges::for_each(zones, check_zone);
  GridParts parts = *data_;
  zones.insert(zones.begin(), std::make_move_iterator(parts.zones.begin()),
               std::make_move_iterator(parts.zones.end()));
  parts.zones = std::move(zones);
  return make_grid(std::move(parts));
}

}  // namespace gridroute
