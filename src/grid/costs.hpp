#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "base/buffer.hpp"
#include "grid/bit_grid.hpp"
#include "grid/cell_values.hpp"

namespace gridroute::grid {

/// Above this, the cost of a long route could overflow and pass for "no route".
inline constexpr double largest_cost = 1e290;

/// Whether it is a cost and not a wall. Rejects what is neither.
bool is_finite_cost(double cost, Cell cell);
bool fits_a_float(double cost);

/// The finite ones among some costs.
struct CostSummary {
  void add(const CostSummary& other);

  double least = HUGE_VAL;
  double greatest = 0;
  double sum = 0;
  std::int64_t cells = 0;
  std::int64_t cheapest_cells = 0;
};

/// The cost of each cell.
class Costs {
 public:
  using Values = CellValues;

  /// Throws `InputError`, naming the cell, if a cost is negative.
  Costs(Shape shape, Values values);
  Costs clone() const;

  const Values& values() const { return values_; }
  double operator[](Cell cell) const {
    return std::visit([&](const auto& values) -> double { return values[shape().index_of(cell)]; },
                      values_);
  }

  Shape shape() const { return passable_.shape(); }
  /// The cells whose cost is finite.
  const BitGrid& passable() const { return passable_; }
  /// The least, mean and greatest finite cost; 0 if there is none.
  double least() const { return std::min(whole_.least, whole_.greatest); }
  double mean() const {
    return whole_.sum / static_cast<double>(std::max<std::int64_t>(whole_.cells, 1));
  }
  double greatest() const { return whole_.greatest; }
  /// How many finite costs are above the least.
  std::int64_t dear_cells() const { return whole_.cells - whole_.cheapest_cells; }

  bool is_wide() const { return std::holds_alternative<Buffer<double>>(values_); }
  /// For a cost that fits their precision, and that `is_finite_cost` accepts. `survey` must follow.
  void set(Cell cell, double cost) {
    std::visit(
        [&]<class Cost>(Buffer<Cost>& values) {
          values[shape().index_of(cell)] = static_cast<Cost>(cost);
        },
        values_);
    passable_.assign(cell, std::isfinite(cost));
  }
  /// Brings the least cost and its like up to date with these windows.
  void survey(std::span<const Window> changed);

 private:
  Costs(Values values, BitGrid passable)
      : values_(std::move(values)), passable_(std::move(passable)) {}
  CostSummary survey_stretch(std::size_t stretch);
  CostSummary sum_of_group(std::size_t level, std::size_t group) const;

  Values values_;
  BitGrid passable_;
  /// The first level sums up stretches of cells, and each other a few entries of the one before.
  std::vector<std::vector<CostSummary>> levels_;
  CostSummary whole_;
};

}  // namespace gridroute::grid
