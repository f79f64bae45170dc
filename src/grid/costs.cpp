#include "grid/costs.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>
#include <optional>

#include "base/cpu.hpp"
#include "base/effort.hpp"
#include "base/layers.hpp"

namespace gridroute::grid {
namespace {

constexpr std::size_t cells_a_stretch = 512;
constexpr std::size_t entries_a_group = 8;

/// Nothing if they hold a wall or a bad cost. As whole numbers, the bits of good costs keep their
/// order, and all others come after them.
template <class Cost>
std::optional<CostSummary> summary_of_finite(std::span<const Cost> costs) {
  using Bits = std::conditional_t<sizeof(Cost) == 4, std::uint32_t, std::uint64_t>;
  return run_vectorized([costs]() -> std::optional<CostSummary> {
    Bits lowest = ~Bits{0};
    Bits highest = 0;
    for (const Cost cost : costs) {
      lowest = std::min(lowest, std::bit_cast<Bits>(cost));
      highest = std::max(highest, std::bit_cast<Bits>(cost));
    }
    const double top{std::bit_cast<Cost>(highest)};
    if (std::signbit(top) || std::isnan(top) || top > largest_cost) return std::nullopt;
    const auto bottom = std::bit_cast<Cost>(lowest);
    const double sum = std::transform_reduce(costs.begin(), costs.end(), 0.0, std::plus{},
                                             [](double cost) { return cost; });
    return CostSummary{bottom, top, sum, std::ssize(costs), std::ranges::count(costs, bottom)};
  });
}

}  // namespace

bool is_finite_cost(double cost, Cell cell) {
  if (cost < 0)
    reject("the cost of cell ", fact("cell", cell), " is negative: ", fact("value", cost));
  if (!std::isfinite(cost)) return false;
  if (cost > largest_cost) {
    reject("the cost of cell ", fact("cell", cell), " is ", past_limit(largest_cost), ": ",
           fact("value", cost), "; use inf for a wall, or in JSON null");
  }
  return true;
}

bool fits_a_float(double cost) {
  return !std::isfinite(cost) ||
         (cost <= std::numeric_limits<float>::max() && static_cast<float>(cost) == cost);
}

void CostSummary::add(const CostSummary& other) {
  if (other.least < least) cheapest_cells = 0;
  least = std::min(least, other.least);
  if (other.least == least) cheapest_cells += other.cheapest_cells;
  greatest = std::max(greatest, other.greatest);
  sum += other.sum;
  cells += other.cells;
}

Costs::Costs(Shape shape, Values values) : Costs(std::move(values), BitGrid::filled(shape)) {
  Effort effort;
  for (std::size_t count = (shape.area() - 1) / cells_a_stretch + 1;;
       count = (count - 1) / entries_a_group + 1) {
    const std::size_t level = levels_.size();
    levels_.emplace_back(count);
    for (std::size_t i = 0; i < count; ++i, effort.spend(level == 0 ? cells_a_stretch : 10))
      levels_[level][i] = level == 0 ? survey_stretch(i) : sum_of_group(level - 1, i);
    if (count == 1) break;
  }
  whole_ = levels_.back()[0];
}

Costs Costs::clone() const {
  Costs copy(std::visit([](const auto& values) -> Values { return values.clone(); }, values_),
             passable_.clone());
  copy.levels_ = levels_;
  copy.whole_ = whole_;
  return copy;
}

/// It also notes the walls that it meets.
CostSummary Costs::survey_stretch(std::size_t stretch) {
  const std::size_t first = stretch * cells_a_stretch;
  const auto survey = [&](const auto& values) {
    const std::span costs =
        values.span().subspan(first, std::min(cells_a_stretch, values.size() - first));
    if (const std::optional<CostSummary> summary = summary_of_finite(costs)) return *summary;
    CostSummary summary;
    const int cols = shape().cols;
    Cell cell{static_cast<int>(first / cols), static_cast<int>(first % cols)};
    for (const double cost : costs) {
      if (is_finite_cost(cost, cell)) {
        summary.add({cost, cost, cost, 1, 1});
      } else {
        passable_.clear(cell);
      }
      if (++cell.col == cols) cell = {cell.row + 1, 0};
    }
    return summary;
  };
  return std::visit(survey, std::as_const(values_));
}

CostSummary Costs::sum_of_group(std::size_t level, std::size_t group) const {
  const std::span entries = std::span(levels_[level]).subspan(group * entries_a_group);
  CostSummary sum;
  for (const CostSummary& entry : entries.first(std::min(entries_a_group, entries.size())))
    sum.add(entry);
  return sum;
}

void Costs::survey(std::span<const Window> changed) {
  std::vector<std::size_t> entries;
  for (const auto& [rows, cols] : changed) {
    for (int row = rows.first; row <= rows.last; ++row) {
      const std::size_t last = shape().index_of({row, cols.last}) / cells_a_stretch;
      for (std::size_t i = shape().index_of({row, cols.first}) / cells_a_stretch; i <= last; ++i)
        entries.push_back(i);
    }
  }
  std::ranges::sort(entries);
  for (std::size_t level = 0; level < levels_.size(); ++level) {
    entries.erase(std::ranges::unique(entries).begin(), entries.end());
    for (std::size_t& i : entries) {
      levels_[level][i] = level == 0 ? survey_stretch(i) : sum_of_group(level - 1, i);
      i /= entries_a_group;
    }
  }
  whole_ = levels_.back()[0];
}

}  // namespace gridroute::grid
