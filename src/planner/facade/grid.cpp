// Making grids, and making one from another.
#include "gridroute/grid.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "base/layers.hpp"
#include "base/out_of_memory.hpp"
#include "base/overloaded.hpp"
#include "grid/soft_costs/factors.hpp"
#include "grid/soft_costs/inflation.hpp"
#include "gridroute/grid_builder.hpp"
#include "planner/facade/grid_data.hpp"
#include "planner/live/edit_checks.hpp"
#include "planner/live/editor.hpp"
#include "planner/rule_check.hpp"
#include "planner/searches.hpp"

namespace gridroute {

using namespace planner;

namespace {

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
  if (!layers.unknown.empty()) {
    check_size("unknown", layers.unknown.size(), layers.shape);
    const Grid unknown = Grid({layers.shape, layers.unknown}).with_walls_inverted();
    builder.set_unknown_cells(*unknown.non_wall_cells());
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

/// For a `change` that bears on the inflation.
template <class Change>
std::shared_ptr<Grid::Data> reinflated(const Grid& parent, Change change) {
  GridModel model = parent.data();
  const Inflation inflation = deflate(model);
  change(model);
  inflate(model, inflation);
  return derived_from(parent, std::move(model));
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
  return Grid(reinflated(*this, [&](GridModel& model) {
    model.clearance = clearance / model.cell_side(units);
    model.clearance_units = units;
  }));
}

Grid Grid::with_cells(const CellChanges& changes) const {
  Editor editor(*this, Editor::Preparation::dropped);
  editor.set({.blocked = changes.blocked, .free = changes.free});
  return editor.grid();
}

Grid Grid::with_walls_inverted() const {
  return Grid(reinflated(*this, [](GridModel& model) {
    model.floor = std::make_shared<const BitGrid>(model.inverted_floor());
  }));
}

Grid Grid::with_zones(std::vector<Zone> zones) const {
  check_zones(*data_, zones);
  return Grid(reinflated(*this, [&](GridModel& model) {
    zones.insert(zones.begin(), std::make_move_iterator(model.zones.begin()),
                 std::make_move_iterator(model.zones.end()));
    model.zones = std::move(zones);
  }));
}

Grid Grid::with_penalty(std::span<const Zone> zones, double factor) const {
  check_zones(*data_, zones);
  return Grid(reinflated(
      *this, [&](GridModel& model) { model.costs = penalized_costs(model, zones, factor); }));
}

Grid Grid::with_speed(const SpeedMask& mask) const {
  return Grid(
      reinflated(*this, [&](GridModel& model) { model.costs = slowed_costs(model, mask); }));
}

Grid Grid::with_inflation(Inflation inflation, Units units) const {
  GridModel model = *data_;
  deflate(model);
  model.inflation_units = units;
  inflate(model, inflation_in_cells(inflation, model.cell_side(units)));
  return Grid(derived_from(*this, std::move(model)));
}

Grid Grid::with_wrap(Wrap wrap) const {
  if (word_for(wrap).empty()) reject_unknown_value(OptionName::wrap);
  return Grid(reinflated(*this, [wrap](GridModel& model) {
    model.wrap = wrap;
    model.check();
  }));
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
  return Grid(reinflated(*this, [&](GridModel& model) {
    model.heights = std::visit(Overloaded{[](std::monostate) { return Shared(); }, keep}, heights);
  }));
}

Grid Grid::without_indexes() const { return make_grid(*data_); }

}  // namespace gridroute
