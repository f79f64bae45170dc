#include "grid/costs.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/message.hpp"

namespace gridroute {

Costs::Costs(Shape shape, Values values)
    : values_(std::move(values)), passable_(BitGrid::filled(shape)) {
  std::visit([this](const auto& typed) { survey(typed); }, values_);
}

template <class Cost>
void Costs::survey(const Buffer<Cost>& values) {
  // Above this, the cost of a long route could overflow and pass for "no route".
  constexpr double largest_cost = 1e290;
  double least = std::numeric_limits<double>::infinity();
  double greatest = 0;
  double sum = 0;
  const Cost* value = values.data();
  for (int row = 0; row < shape().rows; ++row) {
    for (int col = 0; col < shape().cols; ++col) {
      const double cost = *value++;
      if (cost >= 0 && cost <= largest_cost) [[likely]] {
        least = std::min(least, cost);
        greatest = std::max(greatest, cost);
        sum += cost;
      } else if (cost < 0) {
        reject("the cost of cell ", Cell{row, col}, " is negative: ", cost);
      } else if (std::isfinite(cost)) {
        reject("the cost of cell ", Cell{row, col}, " is past the limit of ", largest_cost, ": ",
               cost, "; use inf for a wall");
      } else {
        passable_.clear({row, col});
      }
    }
  }
  least_ = std::min(least, greatest);
  greatest_ = greatest;
  mean_ = sum / static_cast<double>(std::max<std::int64_t>(passable_.count(), 1));
}

}  // namespace gridroute
