// Making grids, and making one from another.
#include "gridroute/grid.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "base/byte_match.hpp"
#include "base/message.hpp"
#include "base/overloaded.hpp"
#include "grid/zones/zone_checks.hpp"
#include "planner/facade/grid_data.hpp"
#include "planner/searches.hpp"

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
    pack_matches(std::string_view(bytes, shape.cols), 0, floor->row(row));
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

GridModel model_from(const Layers& layers) {
  check_shape(layers.shape);
  return {.shape = layers.shape,
          .floor = floor_from(layers.shape, layers.blocked),
          .costs = costs_from(layers.shape, layers.costs),
          .frame = layers.frame};
}

std::shared_ptr<Grid::Data> derived_from(const Grid& parent, GridModel model) {
  return std::make_shared<Grid::Data>(std::move(model), parent.data().searches);
}

}  // namespace

Grid make_grid(GridModel model) {
  return Grid(std::make_shared<Grid::Data>(std::move(model), std::make_shared<Pool<Searches>>()));
}

Grid make_grid(BitGrid floor) {
  const Shape shape = floor.shape();
  return make_grid({.shape = shape, .floor = std::make_shared<const BitGrid>(std::move(floor))});
}

Grid::Grid(Shape shape) : Grid(make_grid({.shape = shape})) {}

Grid::Grid(const Layers& layers) : Grid(make_grid(model_from(layers))) {}

Shape Grid::shape() const { return data_->shape; }

const std::vector<Zone>& Grid::zones() const { return data_->zones; }

bool Grid::blocked(Cell cell) const {
  check_inside(shape(), cell, "cell");
  return !data_->is_free(cell);
}

const std::optional<Frame>& Grid::frame() const { return data_->frame; }

Cell Grid::cell_at(Position position) const {
  const Placement placement = data_->placement();
  const auto inside = [&](Position tried) {
    const auto [row, col] = placement.centre_at(tried);
    return row >= 0 && row < shape().rows && col >= 0 && col < shape().cols;
  };
  if (!inside(position)) {
    reject("the position ", position, " is outside the map, whose corners are ",
           placement.position_of({shape().rows - 0.5, -0.5}), " and ",
           placement.position_of({-0.5, shape().cols - 0.5}),
           inside({position.y, position.x})
               ? "; it would be inside with its two numbers swapped: x comes first"
               : "");
  }
  const Vertex centre = placement.centre_at(position);
  return {static_cast<int>(centre.row), static_cast<int>(centre.col)};
}

Position Grid::position_of(Cell cell) const {
  return data_->placement().position_of({1.0 * cell.row, 1.0 * cell.col});
}

Grid Grid::with_clearance(double clearance, Units units) const {
  if (!(clearance >= 0) || std::isinf(clearance))
    reject("the clearance must be a finite number, 0 or more, not ", clearance);
  GridModel model = *data_;
  model.clearance = clearance / model.cell_side(units);
  return Grid(derived_from(*this, std::move(model)));
}

Grid Grid::with_cells(const CellChanges& changes) const {
  GridModel model = *data_;
  BitGrid floor = model.floor ? model.floor->clone() : BitGrid::filled(shape());
  Window changed;
  for (const Cell cell : changes.blocked) {
    check_inside(shape(), cell, "cell");
    floor.clear(cell);
    changed.include(cell);
  }
  for (const Cell cell : changes.free) {
    check_inside(shape(), cell, "cell");
    if (model.costs && !model.costs->passable()[cell])
      reject("the cell ", cell, " cannot be opened: it has no finite cost");
    floor.set(cell);
    changed.include(cell);
  }
  model.floor = std::make_shared<const BitGrid>(std::move(floor));
  const std::shared_ptr<Data> edited = derived_from(*this, std::move(model));
  // A grid without a floor has a bitmap in its place, which the new one would not use.
  if (data_->floor) edited->inherit_indexes(*data_, changed);
  return Grid(edited);
}

Grid Grid::with_zones(std::vector<Zone> zones) const {
  std::ranges::for_each(zones, check_zone);
  if (std::ranges::any_of(zones, needs_frame)) data_->placement();
  GridModel model = *data_;
  zones.insert(zones.begin(), std::make_move_iterator(model.zones.begin()),
               std::make_move_iterator(model.zones.end()));
  model.zones = std::move(zones);
  return Grid(derived_from(*this, std::move(model)));
}

std::vector<IndexInfo> Grid::indexes() const { return data_->list_indexes(); }

Grid Grid::without_indexes() const { return make_grid(*data_); }

}  // namespace gridroute
