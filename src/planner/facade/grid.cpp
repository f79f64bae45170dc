// Making grids, and making one from another.
#include "gridroute/grid.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "base/layers.hpp"
#include "base/out_of_memory.hpp"
#include "base/overloaded.hpp"
#include "grid/zones/zone_checks.hpp"
#include "gridroute/grid_builder.hpp"
#include "planner/facade/grid_data.hpp"
#include "planner/searches.hpp"

namespace gridroute {

using namespace planner;

namespace {

void check_size(std::string_view layer, std::size_t size, Shape shape) {
  if (std::cmp_not_equal(size, shape.area())) {
    reject(Code::shape_mismatch, layer, " has ", size, " entries, but a grid of ", shape, " has ",
           shape.area(), " cells");
  }
}

Grid grid_from(const Layers& layers) {
  GridBuilder builder(layers.shape);
  if (!layers.blocked.empty()) {
    check_size("blocked", layers.blocked.size(), layers.shape);
    builder.set_rows(0, layers.blocked);
  }
  if (const auto* const floats = std::get_if<std::span<const float>>(&layers.costs)) {
    check_size("costs", floats->size(), layers.shape);
    std::ranges::copy(*floats, builder.make_float_costs().begin());
  } else if (const auto* const doubles = std::get_if<std::span<const double>>(&layers.costs)) {
    check_size("costs", doubles->size(), layers.shape);
    std::ranges::copy(*doubles, builder.make_double_costs().begin());
  }
  if (layers.frame) builder.set_frame(*layers.frame);
  const Grid grid = builder.build();
  return std::holds_alternative<std::monostate>(layers.elevation)
             ? grid
             : grid.with_elevation(layers.elevation);
}

template <class Value>
Buffer<Value> copy_of_layer(std::string_view layer, std::span<const Value> values, Shape shape) {
  check_size(layer, values.size(), shape);
  Buffer<Value> copy = allocating_for(layer, [&] { return Buffer<Value>(values.size()); });
  std::ranges::copy(values, copy.data());
  return copy;
}

std::shared_ptr<Grid::Data> derived_from(const Grid& parent, GridModel model) {
  return std::make_shared<Grid::Data>(std::move(model), parent.data().searches);
}

}  // namespace

Grid planner::make_grid(GridModel model) {
  return Grid(std::make_shared<Grid::Data>(std::move(model), std::make_shared<Pool<Searches>>()));
}

Grid planner::make_grid(BitGrid floor) {
  const Shape shape = floor.shape();
  return make_grid({.shape = shape, .floor = std::make_shared<const BitGrid>(std::move(floor))});
}

Grid::Grid(Shape shape) : Grid(make_grid({.shape = shape})) {}

Grid::Grid(const Layers& layers) : Grid(grid_from(layers)) {}

Grid Grid::with_clearance(double clearance, Units units) const {
  if (!(clearance >= 0) || std::isinf(clearance))
    reject(about(OptionName::clearance), "the clearance must be a finite number, 0 or more, not ",
           fact("value", clearance));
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
      reject("the cell ", fact("cell", cell), " cannot be opened: it has no finite cost");
    if (model.heights && !model.heights->passable()[cell])
      reject("the cell ", fact("cell", cell), " cannot be opened: it has no height");
    floor.set(cell);
    changed.include(cell);
  }
  model.floor = std::make_shared<const BitGrid>(std::move(floor));
  const std::shared_ptr<Data> edited = derived_from(*this, std::move(model));
  // A grid without a floor has a bitmap in its place, which the new one would not use.
  if (data_->floor) edited->inherit_indexes(*data_, changed);
  return Grid(edited);
}

Grid Grid::with_walls_inverted() const {
  GridModel model = *data_;
  model.floor = std::make_shared<const BitGrid>(model.inverted_floor());
  return Grid(derived_from(*this, std::move(model)));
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

Grid Grid::with_wrap(Wrap wrap) const {
  if (word_for(wrap).empty())
    reject(OptionName::wrap, " has a value that this release does not know");
  GridModel model = *data_;
  model.wrap = wrap;
  return Grid(derived_from(*this, std::move(model)));
}

Grid Grid::with_links(std::vector<Link> links) const {
  if (links.empty()) return *this;
  links.insert(links.begin(), this->links().begin(), this->links().end());
  GridModel model = *data_;
  model.links = std::make_shared<const Links>(shape(), std::move(links));
  return Grid(derived_from(*this, std::move(model)));
}

Grid Grid::with_exits(std::span<const std::uint8_t> mask) const {
  GridModel model = *data_;
  model.exits = mask.empty() ? nullptr
                             : std::make_shared<const Buffer<std::uint8_t>>(
                                   copy_of_layer("the mask of exits", mask, shape()));
  return Grid(derived_from(*this, std::move(model)));
}

Grid Grid::with_body(Shape body) const {
  if (std::min(body.rows, body.cols) < 1) {
    reject(about(OptionName::body), "a body needs at least one row and one column, not ",
           fact("shape", body));
  }
  GridModel model = *data_;
  model.body = body;
  return Grid(derived_from(*this, std::move(model)));
}

Grid Grid::with_elevation(HeightSpan heights) const {
  using Shared = std::shared_ptr<const Heights>;
  const auto keep = [this](auto values) -> Shared {
    return std::make_shared<const Heights>(shape(),
                                           copy_of_layer("the elevation", values, shape()));
  };
  GridModel model = *data_;
  model.heights = std::visit(Overloaded{[](std::monostate) { return Shared(); }, keep}, heights);
  return Grid(derived_from(*this, std::move(model)));
}

Grid Grid::without_indexes() const { return make_grid(*data_); }

}  // namespace gridroute
