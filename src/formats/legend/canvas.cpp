#include "formats/legend/canvas.hpp"

#include <algorithm>
#include <tuple>

namespace gridroute::formats {

void Canvas::make_floor() { floor_ = BitGrid::filled(shape_); }

void Canvas::make_costs() {
  narrow_ = Buffer<float>(shape_.area());
  std::ranges::fill(narrow_.span(), 1);
}

void Canvas::widen_costs() {
  wide_ = Buffer<double>(shape_.area());
  if (narrow_.size() == 0) std::ranges::fill(wide_.span(), 1);
  std::ranges::copy(narrow_.span(), wide_.data());
  narrow_ = {};
}

void Canvas::set_kind(Cell cell, Meaning::Kind kind) {
  if (kind == Meaning::Kind::start || kind == Meaning::Kind::goal) {
    (kind == Meaning::Kind::start ? starts_ : goals_).push_back(cell);
    return;
  }
  if (!floor_) make_floor();
  floor_->clear(cell);
  if (kind == Meaning::Kind::wall) return;
  if (!unknown_) unknown_.emplace(shape_);
  unknown_->set(cell);
}

void Canvas::set_exits(Cell cell, std::uint8_t exits) {
  if (exits_.size() == 0) {
    exits_ = Buffer<std::uint8_t>(shape_.area());
    std::ranges::fill(exits_.span(), Meaning::every_exit);
  }
  exits_[shape_.index_of(cell)] = exits;
}

void add_values(GridModel& model, Numbers numbers, CellValues values) {
  if (numbers == Numbers::heights) {
    model.heights = std::make_shared<const Heights>(model.shape, std::move(values));
  } else {
    model.costs = std::make_shared<const Costs>(model.shape, std::move(values));
  }
}

Map Canvas::finish(const Source& source, Numbers numbers, std::optional<Frame> frame) && {
  GridModel model{.shape = shape_, .frame = std::move(frame)};
  if (floor_) model.floor = std::make_shared<const BitGrid>(std::move(*floor_));
  if (unknown_) model.unknown = std::make_shared<const BitGrid>(std::move(*unknown_));
  if (exits_.size() > 0)
    model.exits = std::make_shared<const Buffer<std::uint8_t>>(std::move(exits_));
  // An array in Fortran order comes column by column.
  const auto in_row_order = [](Cell cell) { return std::tuple(cell.row, cell.col); };
  std::ranges::sort(starts_, {}, in_row_order);
  std::ranges::sort(goals_, {}, in_row_order);
  return source.blame([&] {
    if (narrow_.size() > 0) add_values(model, numbers, std::move(narrow_));
    if (wide_.size() > 0) add_values(model, numbers, std::move(wide_));
    return Map{.grid = make_grid(std::move(model)),
               .starts = std::move(starts_),
               .goals = std::move(goals_)};
  });
}

}  // namespace gridroute::formats
