#pragma once

#include <variant>

#include "base/buffer.hpp"
#include "grid/bit_grid.hpp"
#include "grid/cell_values.hpp"

namespace gridroute::grid {

/// Above this, the cost of a long route could overflow and pass for "no route".
inline constexpr double largest_cost = 1e290;

/// The cost of each cell.
class Costs {
 public:
  using Values = CellValues;

  /// Throws `InputError`, naming the cell, if a cost is negative.
  Costs(Shape shape, Values values);

  const Values& values() const { return values_; }
  double operator[](Cell cell) const {
    return std::visit([&](const auto& values) -> double { return values[shape().index_of(cell)]; },
                      values_);
  }

  Shape shape() const { return passable_.shape(); }
  /// The cells whose cost is finite.
  const BitGrid& passable() const { return passable_; }
  /// The least, mean and greatest finite cost; 0 if there is none.
  double least() const { return least_; }
  double mean() const { return mean_; }
  double greatest() const { return greatest_; }

 private:
  template <class Cost>
  void survey(const Buffer<Cost>& values);

  Values values_;
  BitGrid passable_;
  double least_ = 0;
  double mean_ = 0;
  double greatest_ = 0;
};

}  // namespace gridroute::grid
