#include "grid/soft_costs/inflation.hpp"

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>
#include <vector>

#include "base/exponential.hpp"
#include "grid/clearance.hpp"
#include "grid/edits/vicinity.hpp"
#include "grid/soft_costs/factors.hpp"
#include "grid/soft_costs/wall_distances.hpp"
#include "grid/zones/zone_raster.hpp"

namespace gridroute::grid {
namespace {

/// What multiplies a cell's cost, by its squared distance from a blocked one.
class InflationFactors {
 public:
  InflationFactors(const Inflation& inflation, double clearance, Shape shape)
      : inflation_(inflation),
        decay_(inflation.decay.value_or(3 / inflation.radius)),
        clearance_(clearance),
        most_squared_(squared_within(inflation.radius)) {
    const std::int64_t listed = std::min({most_squared_ + 2, shape.area(), std::int64_t{1} << 20});
    for (std::int64_t squared = 0; squared < listed; ++squared) table_.push_back(work_out(squared));
  }

  std::int64_t most_squared() const { return most_squared_; }
  double operator()(std::int64_t squared) const {
    return squared < std::ssize(table_) ? table_[squared] : work_out(squared);
  }

 private:
  double work_out(std::int64_t squared) const {
    if (squared > most_squared_) return 1;
    const double beyond = std::sqrt(static_cast<double>(squared)) - clearance_;
    return 1 + inflation_.weight / exponential(beyond > 0 ? std::min(decay_ * beyond, 700.0) : 0);
  }

  Inflation inflation_;
  double decay_;
  double clearance_;
  std::int64_t most_squared_;
  std::vector<double> table_;
};

/// Calls `visit` with each row of `window` and the squared distances of its cells from a blocked
/// one.
template <class Visit>
void for_each_row_of_distances(const BitGrid& free, Window window, Shape period,
                               std::int64_t most_squared, Visit visit) {
  const int reach = clearance_reach(most_squared);
  const Vicinity near(free, window, {reach, reach}, period);
  WallDistances distances(near.cells, most_squared);
  for (int row = near.corner.row; row <= window.rows.last; ++row) {
    const std::span squared = distances.next_row();
    if (row >= window.rows.first)
      visit(row, squared.subspan(window.cols.first - near.corner.col, window.shape().cols));
  }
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
  const InflationFactors factors(inflation, model.clearance, model.shape);
  BitGrid free = model.passable_cells();
  block_zones(model, free);
  const auto multiply = [&](int row, std::span<const std::int64_t> squared) {
    double* line = &costs[model.shape.index_of({row, 0})];
    for (const std::int64_t distance : squared) {
      *line = multiplied(*line, factors(distance));
      ++line;
    }
  };
  for_each_row_of_distances(free, Window::whole(model.shape), model.period(),
                            factors.most_squared(), multiply);
  model.uninflated_costs =
      std::exchange(model.costs, std::make_shared<const Costs>(model.shape, std::move(costs)));
  model.inflation = inflation;
}

void inflate_again(const GridModel& model, const BitGrid& free, std::span<const Window> windows,
                   Costs& costs) {
  const InflationFactors factors(model.inflation, model.clearance, model.shape);
  const ValueView plain =
      model.uninflated_costs ? ValueView(model.uninflated_costs->values()) : ValueView();
  for (const Window& window : windows) {
    const auto multiply = [&](int row, std::span<const std::int64_t> squared) {
      for (Cell cell{row, window.cols.first}; const std::int64_t distance : squared) {
        costs.set(cell,
                  multiplied(plain ? plain[model.shape.index_of(cell)] : 1, factors(distance)));
        ++cell.col;
      }
    };
    for_each_row_of_distances(free, window, model.period(), factors.most_squared(), multiply);
  }
  costs.survey(windows);
}

}  // namespace gridroute::grid
