#include "grid/soft_costs/factors.hpp"

#include <array>
#include <tuple>
#include <utility>
#include <vector>

#include "base/out_of_memory.hpp"
#include "grid/soft_costs/speed_sampler.hpp"
#include "grid/zones/zone_cells.hpp"

namespace gridroute::grid {
namespace {

/// Each cell of a zone once, as a row with a first and a last column.
std::vector<std::tuple<int, int, int>> disjoint_spans(const Zone& zone, const GridModel& grid) {
  std::vector<std::tuple<int, int, int>> spans;
  visit_spans(zone, grid, Window::whole(grid.shape),
              [&](int row, Span span) { spans.emplace_back(row, span.first, span.last); });
  std::ranges::sort(spans);
  Cell covered{-1, -1};
  for (auto& [row, first, last] : spans) {
    if (row == covered.row) first = std::max(first, covered.col + 1);
    covered = std::max(covered, Cell{row, last});
  }
  return spans;
}

}  // namespace

template <class Cost>
Buffer<Cost> copy_of_costs(Shape shape, const Costs* costs) {
  if (is_vast(shape)) {
    reject("costs of ", fact("shape", shape), " cells are ", past_limit(max_bitmap_area),
           Code::needs_bitmap);
  }
  Buffer<Cost> copy = allocating_for("costs", [&] { return Buffer<Cost>(shape.area()); });
  if (costs != nullptr) {
    std::visit([&](const auto& values) { std::ranges::copy(values.span(), copy.data()); },
               costs->values());
  } else {
    std::ranges::fill(copy.span(), 1);
  }
  return copy;
}

template Buffer<float> copy_of_costs(Shape shape, const Costs* costs);
template Buffer<double> copy_of_costs(Shape shape, const Costs* costs);

std::shared_ptr<const Costs> penalized_costs(const GridModel& grid, std::span<const Zone> zones,
                                             double factor) {
  if (!(factor >= 0) || std::isinf(factor)) {
    reject(about(OptionName::penalty), "a penalty must be a finite factor, 0 or more, not ",
           fact("value", factor));
  }
  Buffer<double> costs = copy_of_costs<double>(grid.shape, grid.costs.get());
  for (const Zone& zone : zones) {
    for (const auto& [row, first, last] : disjoint_spans(zone, grid)) {
      double* const line = &costs[grid.shape.index_of({row, 0})];
      for (int col = first; col <= last; ++col) line[col] = multiplied(line[col], factor);
    }
  }
  return std::make_shared<const Costs>(grid.shape, std::move(costs));
}

std::shared_ptr<const Costs> slowed_costs(const GridModel& grid, const SpeedMask& mask) {
  const SpeedSampler sampler(mask, grid);
  std::array<double, 256> factors{};
  for (std::size_t value = 0; value < factors.size(); ++value)
    factors[value] = multiplied(1, 1 / mask.share_at(static_cast<std::uint8_t>(value)));
  Buffer<double> costs = copy_of_costs<double>(grid.shape, grid.costs.get());
  Window::whole(grid.shape).for_each_cell([&](Cell cell) {
    double& cost = costs[grid.shape.index_of(cell)];
    cost = multiplied(cost, factors[sampler.value_at(cell)]);
  });
  return std::make_shared<const Costs>(grid.shape, std::move(costs));
}

}  // namespace gridroute::grid
