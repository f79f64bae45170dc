#include "gridroute/grid_builder.hpp"

#include <cstring>
#include <optional>
#include <utility>

#include "base/byte_match.hpp"
#include "base/layers.hpp"
#include "base/out_of_memory.hpp"
#include "grid/transpose.hpp"
#include "planner/facade/grid_data.hpp"

namespace gridroute {

using namespace planner;

namespace {

/// Sets the cells whose byte is zero, in whole lines of `floor` from `first` on.
void set_lines(std::optional<BitGrid>& floor, Shape shape, int first,
               std::span<const std::uint8_t> blocked) {
  const std::int64_t count = std::ssize(blocked) / shape.cols;
  if (std::ssize(blocked) % shape.cols != 0 || first < 0 || count > shape.rows - first) {
    reject(Code::shape_mismatch, blocked.size(), " cells from line ", first,
           " on are not whole lines among ", shape.rows, " of ", shape.cols, " cells");
  }
  if (!floor) floor = count == shape.rows ? BitGrid(shape) : BitGrid::filled(shape);
  const auto* bytes = reinterpret_cast<const char*>(blocked.data());
  for (int line = first; line < first + count; ++line, bytes += shape.cols) {
    pack_matches(std::string_view(bytes, shape.cols), 0, floor->row(line));
  }
}

BitGrid copy_of(CellBits cells, Shape shape) {
  if (cells.shape != shape) {
    reject(Code::shape_mismatch, "the bits are for ", fact("shape", cells.shape),
           " cells, but the grid is ", fact("expected", shape));
  }
  const std::size_t row_bytes = (shape.cols + 7) / 8;
  if (cells.bytes == nullptr || cells.stride < row_bytes) {
    reject("the bits need an address, and a stride of at least ",
           counted(static_cast<std::int64_t>(row_bytes), "byte"));
  }
  BitGrid copy(shape);
  for (int row = 0; row < shape.rows; ++row) {
    std::memcpy(copy.row(row), cells.bytes + row * cells.stride, row_bytes);
    copy.row(row)[copy.row_words() - 1] &= bits_through(shape.cols - 1);
  }
  return copy;
}

template <class Cost>
std::span<Cost> make_costs(std::optional<Costs::Values>& costs, Shape shape) {
  if (is_vast(shape)) {
    reject("costs of ", fact("shape", shape), " cells are ", past_limit(max_bitmap_area),
           Code::needs_bitmap);
  }
  costs = allocating_for("costs", [&] { return Buffer<Cost>(shape.area()); });
  return std::get<Buffer<Cost>>(*costs).span();
}

}  // namespace

struct GridBuilder::Data {
  Shape shape;
  std::optional<BitGrid> floor{};
  std::optional<BitGrid> transposed_floor{};
  std::optional<BitGrid> unknown{};
  std::optional<Costs::Values> costs{};
  std::optional<Frame> frame{};
};

GridBuilder::GridBuilder(Shape shape) : data_(std::make_unique<Data>(Data{shape})) {
  check_shape(shape);
}
GridBuilder::GridBuilder(GridBuilder&& other) noexcept = default;
GridBuilder& GridBuilder::operator=(GridBuilder&& other) noexcept = default;
GridBuilder::~GridBuilder() = default;

void GridBuilder::set_rows(int first, std::span<const std::uint8_t> blocked) {
  set_lines(data_->floor, data_->shape, first, blocked);
}

void GridBuilder::set_columns(int first, std::span<const std::uint8_t> blocked) {
  set_lines(data_->transposed_floor, {data_->shape.cols, data_->shape.rows}, first, blocked);
}

void GridBuilder::set_non_wall_cells(CellBits cells) {
  data_->floor = copy_of(cells, data_->shape);
}

void GridBuilder::set_unknown_cells(CellBits cells) {
  data_->unknown = copy_of(cells, data_->shape);
}

std::span<float> GridBuilder::make_float_costs() {
  return make_costs<float>(data_->costs, data_->shape);
}

std::span<double> GridBuilder::make_double_costs() {
  return make_costs<double>(data_->costs, data_->shape);
}

void GridBuilder::set_frame(Frame frame) { data_->frame = std::move(frame); }

Grid GridBuilder::build() {
  Data parts = std::exchange(*data_, Data{data_->shape});
  if (parts.transposed_floor) {
    BitGrid floor = transposed(*parts.transposed_floor);
    if (parts.floor) floor.intersect(*parts.floor);
    parts.floor = std::move(floor);
  }
  GridModel model{.shape = parts.shape, .frame = std::move(parts.frame)};
  if (parts.floor) model.floor = std::make_shared<const BitGrid>(std::move(*parts.floor));
  if (parts.unknown) model.unknown = std::make_shared<const BitGrid>(std::move(*parts.unknown));
  if (parts.costs)
    model.costs = std::make_shared<const Costs>(parts.shape, std::move(*parts.costs));
  return make_grid(std::move(model));
}

}  // namespace gridroute
