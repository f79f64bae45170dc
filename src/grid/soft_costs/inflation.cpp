#include "grid/soft_costs/inflation.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>
#include <vector>

#include "base/exponential.hpp"
#include "grid/distances/spaced_distances.hpp"
#include "grid/distances/wall_distances.hpp"
#include "grid/edits/vicinity.hpp"
#include "grid/soft_costs/factors.hpp"
#include "grid/zones/zone_raster.hpp"

namespace gridroute::grid {
namespace {

/// What multiplies a cell's cost, by its distance from a blocked one.
class InflationFactors {
 public:
  explicit InflationFactors(const GridModel& model)
      : inflation_(model.inflation),
        decay_(inflation_.decay.value_or(3 / inflation_.radius)),
        clearance_(model.clearance),
        most_squared_(squared_within(inflation_.radius)) {
    if (model.inflation_radius().spacing != nullptr) return;
    const std::int64_t listed =
        std::min({most_squared_ + 2, model.shape.area(), std::int64_t{1} << 20});
    for (std::int64_t squared = 0; squared < listed; ++squared) table_.push_back(work_out(squared));
  }

  /// For what `WallDistances` give, and for what `SpacedDistances` do.
  double operator()(std::int64_t squared) const {
    return squared < std::ssize(table_) ? table_[squared] : work_out(squared);
  }
  double operator()(double distance) const {
    if (distance == HUGE_VAL) return 1;
    const double beyond = distance - clearance_;
    return 1 + inflation_.weight / exponential(beyond > 0 ? std::min(decay_ * beyond, 700.0) : 0);
  }

 private:
  double work_out(std::int64_t squared) const {
    return squared > most_squared_ ? 1 : (*this)(std::sqrt(static_cast<double>(squared)));
  }

  Inflation inflation_;
  double decay_;
  double clearance_;
  std::int64_t most_squared_;
  std::vector<double> table_;
};

/// Calls `visit` with each row of `window` and the distances of its cells from a blocked one, in a
/// form that `InflationFactors` take.
template <class Visit>
void for_each_row_of_distances(const GridModel& model, const BitGrid& free, Window window,
                               Visit visit) {
  const Radius radius = model.inflation_radius();
  const Vicinity near(free, window, radius.reach(), model.period());
  const auto visit_rows = [&](auto distances) {
    for (int row = near.corner.row; row <= window.rows.last; ++row) {
      const std::span all = distances.next_row();
      if (row >= window.rows.first)
        visit(row, all.subspan(window.cols.first - near.corner.col, window.shape().cols));
    }
  };
  radius.spacing != nullptr ? visit_rows(SpacedDistances(near.cells, radius, near.corner.row))
                            : visit_rows(WallDistances(near.cells, radius.cells));
}

void check_amount(double value, OptionName option, std::string_view what) {
  if (!(value >= 0) || std::isinf(value)) {
    reject(about(option), "the inflation's ", what, " must be a finite number, 0 or more, not ",
           fact("value", value));
  }
}

}  // namespace

Inflation inflation_in_cells(Inflation inflation, double side) {
  check_amount(inflation.radius, OptionName::inflation, "radius");
  check_amount(inflation.decay.value_or(0), OptionName::inflation_decay, "decay");
  check_amount(inflation.weight, OptionName::inflation_weight, "weight");
  inflation.radius /= side;
  if (inflation.decay) *inflation.decay *= side;
  return inflation;
}

Inflation deflate(GridModel& model) {
  if (model.inflation.radius > 0) model.costs = std::exchange(model.uninflated_costs, nullptr);
  return std::exchange(model.inflation, {});
}

void inflate(GridModel& model, const Inflation& inflation) {
  if (inflation.radius == 0) return;
  Buffer<double> costs = copy_of_costs<double>(model.shape, model.costs.get());
  model.inflation = inflation;
  const InflationFactors factors(model);
  BitGrid free = model.passable_cells();
  block_zones(model, free);
  const auto multiply = [&](int row, auto distances) {
    double* line = &costs[model.shape.index_of({row, 0})];
    for (const auto distance : distances) {
      *line = multiplied(*line, factors(distance));
      ++line;
    }
  };
  for_each_row_of_distances(model, free, Window::whole(model.shape), multiply);
  model.uninflated_costs =
      std::exchange(model.costs, std::make_shared<const Costs>(model.shape, std::move(costs)));
}

void inflate_again(const GridModel& model, const BitGrid& free, std::span<const Window> windows,
                   Costs& costs) {
  const InflationFactors factors(model);
  const ValueView plain =
      model.uninflated_costs ? ValueView(model.uninflated_costs->values()) : ValueView();
  for (const Window& window : windows) {
    const auto multiply = [&](int row, auto distances) {
      for (Cell cell{row, window.cols.first}; const auto distance : distances) {
        costs.set(cell,
                  multiplied(plain ? plain[model.shape.index_of(cell)] : 1, factors(distance)));
        ++cell.col;
      }
    };
    for_each_row_of_distances(model, free, window, multiply);
  }
  costs.survey(windows);
}

}  // namespace gridroute::grid
