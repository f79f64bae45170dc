#include "planner/fields/field_window.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>
#include <vector>

#include "base/effort.hpp"
#include "planner/thresholds.hpp"

namespace gridroute::planner {
namespace {

template <class Value>
Buffer<Value> cropped(const Value* values, Shape whole, Window window) {
  const Shape shape = window.shape();
  Buffer<Value> part(shape.area());
  Effort effort;
  for (int row = 0; row < shape.rows; ++row, effort.spend(shape.cols)) {
    std::copy_n(&values[whole.index_of({window.rows.first + row, window.cols.first})], shape.cols,
                &part[shape.index_of({row, 0})]);
  }
  return part;
}

/// For `Costs` or `Heights`.
template <class Layer>
std::shared_ptr<const Layer> cropped_layer(const Layer& layer, Window window) {
  const auto crop = [&](const auto& values) {
    return std::make_shared<const Layer>(window.shape(),
                                         cropped(values.data(), layer.shape(), window));
  };
  return std::visit(crop, layer.values());
}

/// What steps depend on, for a window whose first column is a multiple of 64.
GridModel part_of(const IndexedGrid& grid, Window window) {
  GridModel part{.shape = window.shape(),
                 .floor = std::make_shared<const BitGrid>(grid.free().cropped(window))};
  if (grid.frame) part.frame = frame_of_window(*grid.frame, grid.shape, window);
  if (grid.costs) part.costs = cropped_layer(*grid.costs, window);
  if (grid.heights) part.heights = cropped_layer(*grid.heights, window);
  if (grid.exits)
    part.exits = std::make_shared<const Buffer<std::uint8_t>>(
        cropped(grid.exits->data(), grid.shape, window));
  return part;
}

/// Whether a link, or a step as long as a knight's, could take it out of its window.
bool is_cut_off(const Field& field, Window window, const GridModel& grid, Travel travel) {
  const auto reaches = [&](Span rows, Span cols) {
    for (int row = rows.first; row <= rows.last; ++row) {
      for (int col = cols.first; col <= cols.last; ++col) {
        if (std::isfinite(field[{row, col}])) return true;
      }
    }
    return false;
  };
  const auto is_taken = [&](const Links::Way& way) { return std::isfinite(field[way.from]); };
  const auto [rows, cols] = window;
  const auto [row_period, col_period] = grid.period();
  const auto [last_row, last_col] = Cell{grid.shape.rows - 1, grid.shape.cols - 1};
  return ((rows.first > 0 || row_period > 0) && reaches({rows.first, rows.first + 1}, cols)) ||
         ((rows.last < last_row || row_period > 0) && reaches({rows.last - 1, rows.last}, cols)) ||
         ((cols.first > 0 || col_period > 0) && reaches(rows, {cols.first, cols.first + 1})) ||
         ((cols.last < last_col || col_period > 0) && reaches(rows, {cols.last - 1, cols.last})) ||
         (grid.links && std::ranges::any_of(grid.links->ways(travel), is_taken));
}

/// An array for the whole grid, with `part` where the field lies and `elsewhere` round it.
template <class T>
Buffer<T> spread_out(std::span<const T> part, const Field& field, Shape shape, T elsewhere) {
  Buffer<T> whole(shape.area());
  Effort effort;
  for (int row = 0; row < shape.rows; ++row, effort.spend(shape.cols)) {
    std::fill_n(&whole[shape.index_of({row, 0})], shape.cols, elsewhere);
  }
  for (int row = 0; row < field.shape.rows; ++row, effort.spend(field.shape.cols)) {
    std::copy_n(&part[field.shape.index_of({row, 0})], field.shape.cols,
                &whole[shape.index_of(field.corner + Offset{row, 0})]);
  }
  return whole;
}

}  // namespace

std::optional<StepTree> tree_in_window(const IndexedGrid& grid, const FieldJob& job, double reach,
                                       const FindTree& find) {
  const std::span<const Cell> roots = job.roots.starts;
  const double usual_cost = grid.costs ? grid.costs->mean() : 1;
  const double usual_steps = std::max(reach, 0.0) / usual_cost;
  if (!(usual_steps < max_side)) return std::nullopt;
  for (auto margin = static_cast<std::int64_t>(usual_steps) + 3; margin < max_side; margin *= 3) {
    Window window = Window::around(roots).grown(static_cast<int>(margin), grid.shape);
    window.cols.first = word_start(window.cols.first);
    // Hexagons keep their shifted rows.
    window.rows.first &= ~1;
    if (window.shape().area() > grid.shape.area() / thresholds::cells_per_window_cell) break;
    const Cell corner = window.corner();
    std::vector<Cell> within;
    within.reserve(roots.size());
    for (const Cell root : roots) within.push_back(Cell{} + (root - corner));
    FieldJob part = job;
    part.roots.starts = within;
    StepTree tree = find(IndexedGrid(part_of(grid, window)), part);
    tree.field.corner = corner;
    if (!is_cut_off(tree.field, window, grid, job.travel)) return tree;
  }
  return std::nullopt;
}

StepTree boxed(StepTree tree) {
  const Field& field = tree.field;
  Window box;
  Effort effort;
  for (int row = 0; row < field.shape.rows; ++row, effort.spend(field.shape.cols)) {
    const std::span costs = field.costs.subspan(field.shape.index_of({row, 0}), field.shape.cols);
    const auto is_reached = [](double cost) { return cost < HUGE_VAL; };
    const auto first = std::ranges::find_if(costs, is_reached);
    if (first == costs.end()) continue;
    const auto end = std::ranges::find_if(costs.rbegin(), costs.rend(), is_reached).base();
    box.include({row, static_cast<int>(first - costs.begin())});
    box.include({row, static_cast<int>(end - costs.begin()) - 1});
  }
  if (box.shape() == field.shape) return tree;
  const auto costs =
      std::make_shared<Buffer<double>>(cropped(field.costs.data(), field.shape, box));
  const Cell corner = field.corner + Offset{box.rows.first, box.cols.first};
  return {{box.shape(), costs->span(), {}, costs, corner},
          cropped(tree.directions.data(), field.shape, box),
          std::move(tree.links)};
}

Field uncropped(const Field& field, Shape shape) {
  struct Arrays {
    Buffer<double> costs;
    Buffer<std::int32_t> nearest;
  };
  const auto arrays = std::make_shared<Arrays>();
  arrays->costs =
      spread_out<double>(field.costs, field, shape, std::numeric_limits<double>::infinity());
  if (!field.nearest.empty())
    arrays->nearest = spread_out<std::int32_t>(field.nearest, field, shape, -1);
  return {shape, arrays->costs.span(), arrays->nearest.span(), arrays};
}

}  // namespace gridroute::planner
