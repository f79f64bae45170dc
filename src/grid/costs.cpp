#include "grid/costs.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

#include "base/cpu.hpp"
#include "base/effort.hpp"
#include "base/layers.hpp"

namespace gridroute::grid {
namespace {

struct CostSummary {
  double least = std::numeric_limits<double>::infinity();
  double greatest = 0;
  double sum = 0;

  void add(double cost) {
    least = std::min(least, cost);
    greatest = std::max(greatest, cost);
    sum += cost;
  }

  /// Adds a whole row at once, unless it holds a wall or a bad cost. As whole numbers, the bits of
  /// good costs keep their order, and all others come after them.
  template <class Cost>
  bool try_add(std::span<const Cost> row) {
    using Bits = std::conditional_t<sizeof(Cost) == 4, std::uint32_t, std::uint64_t>;
    const auto [low, high] = run_vectorized([row] {
      Bits lowest = ~Bits{0};
      Bits highest = 0;
      for (const Cost cost : row) {
        lowest = std::min(lowest, std::bit_cast<Bits>(cost));
        highest = std::max(highest, std::bit_cast<Bits>(cost));
      }
      return std::array{lowest, highest};
    });
    const double top{std::bit_cast<Cost>(high)};
    if (std::signbit(top) || std::isnan(top) || top > largest_cost) return false;
    least = std::min<double>(least, std::bit_cast<Cost>(low));
    greatest = std::max(greatest, top);
    sum += std::transform_reduce(row.begin(), row.end(), 0.0, std::plus{},
                                 [](double cost) { return cost; });
    return true;
  }
};

/// Whether it is a cost and not a wall. Rejects what is neither.
bool is_finite_cost(double cost, Cell cell) {
  if (cost < 0)
    reject("the cost of cell ", fact("cell", cell), " is negative: ", fact("value", cost));
  if (!std::isfinite(cost)) return false;
  if (cost > largest_cost) {
    reject("the cost of cell ", fact("cell", cell), " is ", past_limit(largest_cost), ": ",
           fact("value", cost), "; use inf for a wall");
  }
  return true;
}

}  // namespace

Costs::Costs(Shape shape, Values values)
    : values_(std::move(values)), passable_(BitGrid::filled(shape)) {
  std::visit([this](const auto& typed) { survey(typed); }, values_);
}

template <class Cost>
void Costs::survey(const Buffer<Cost>& values) {
  CostSummary summary;
  Effort effort;
  for (int row = 0; row < shape().rows; ++row) {
    effort.spend(shape().cols);
    const std::span costs = values.span().subspan(shape().index_of({row, 0}), shape().cols);
    if (summary.try_add(costs)) continue;
    for (int col = 0; col < shape().cols; ++col) {
      if (is_finite_cost(costs[col], {row, col})) {
        summary.add(costs[col]);
      } else {
        passable_.clear({row, col});
      }
    }
  }
  least_ = std::min(summary.least, summary.greatest);
  greatest_ = summary.greatest;
  mean_ = summary.sum / static_cast<double>(std::max<std::int64_t>(passable_.count(), 1));
}

}  // namespace gridroute::grid
